import { isAlias, isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';
import { plain } from '../../support/spelling';
import { UserError } from '../../support/userError';
import { shown } from '../../support/words';

/** A `key: value` of a YAML file that knows its line, so that every error can name it. */
export interface Field {
  readonly key: string;
  /** Empty unless the value is one word or number. */
  readonly text: string;
  readonly fields: readonly Field[];
  refuse(cause: string): never;
}

const MAX_DEPTH = 3;

export function parseFields(source: string, file: string): Field[] {
  const lineCounter = new LineCounter();
  const refuseAt = (offset: number, cause: string): never => {
    throw new UserError(`${file}, line ${lineCounter.linePos(offset).line}: ${cause}`);
  };
  // Text from a web page has no-break spaces, which YAML does not take for spaces.
  const spaced = source.replaceAll('\u00A0', ' ');
  // The failsafe schema keeps every value as it was typed.
  const document = parseDocument(spaced, { lineCounter, schema: 'failsafe', prettyErrors: false });
  for (const { pos, message, code } of document.errors) {
    const hint = code === 'BLOCK_AS_IMPLICIT_KEY' ? ' Put a name that has a colon in "quotes".' : '';
    refuseAt(pos[0], `${message}.${hint}`);
  }
  const startOf = (node: unknown): number => (isNode(node) ? node.range?.[0] : undefined) ?? 0;

  const fieldsOf = (node: unknown, depth: number): Field[] => {
    if (!isMap(node) || depth > MAX_DEPTH) return refuseAt(startOf(node), 'expected lines such as "name: value".');
    return node.items.map(({ key, value: given }) => {
      const value = isAlias(given) ? given.resolve(document) : given;
      return {
        key: String(key),
        text: isScalar(value) ? String(value.value).trim() : '',
        fields: value === null || isScalar(value) ? [] : fieldsOf(value, depth + 1),
        refuse: (cause) => refuseAt(startOf(key), cause),
      };
    });
  };
  return fieldsOf(document.contents, 1);
}

/** The fields by their proper names. One that has none of these names, or comes twice, is refused. */
export function byName<Name extends string>(
  fields: readonly Field[],
  names: readonly Name[],
  noun: string,
): Map<Name, Field> {
  const named = new Map<Name, Field>();
  for (const field of fields) {
    const name =
      names.find((each) => plain(each) === plain(field.key)) ??
      field.refuse(`there is no ${noun} ${shown(field.key)}. There are: ${names.join(', ') || 'none'}.`);
    if (named.has(name)) field.refuse(`${name} is given twice.`);
    named.set(name, field);
  }
  return named;
}

export function choiceOf<Choice extends string>(field: Field, choices: readonly Choice[]): Choice {
  return (
    choices.find((choice) => plain(choice) === plain(field.text)) ??
    field.refuse(`${field.key} is one of ${choices.join(', ')}, not ${shown(field.text)}.`)
  );
}
