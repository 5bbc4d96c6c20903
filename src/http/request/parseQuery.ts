import { invalidField } from '../../services/problem';
import type { Parameter } from '../openApi';

/** A value that spells a number or a boolean becomes one if the contract wants that; the rest stay text. */
export function parseQuery(url: string, parameters: readonly Parameter[]): Record<string, unknown> {
  const start = url.indexOf('?');
  const values = Object.create(null) as Record<string, unknown>;
  if (start < 0) return values;

  const query = url.slice(start + 1);
  requireUtf8(query);
  for (const [name, text] of new URLSearchParams(query)) {
    if (name in values) throw invalidField(name.slice(0, 60), 'is given twice');
    values[name] = typed(text, parameters.find((parameter) => parameter.name === name)?.schema.type);
  }
  return values;
}

function typed(text: string, type: string | undefined): unknown {
  if ((type === 'integer' || type === 'number') && /^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  // Python writes True and False.
  if (type === 'boolean' && /^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return text;
}

/** URLSearchParams would turn a wrongly encoded label into one that matches nothing. */
function requireUtf8(query: string): void {
  try {
    decodeURIComponent(query);
  } catch {
    throw invalidField('query', 'must be percent-encoded UTF-8, such as %C3%85 for Å and %25 for %');
  }
}
