import type { ErrorObject } from 'ajv';
import type { FieldError } from '../../contract/problem';
import type { Schema } from '../openApi';

const MAX_ERRORS = 20;

const TYPE_NAMES: Record<string, string> = {
  integer: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

const SEED_ADVICE =
  '. For a larger Java long, send its low 48 bits (seed & 0xFFFFFFFFFFFFL), which give the same stream';

/** Ajv's findings in words that a beginner can act on, one for each field. */
export function describeErrors(errors: readonly ErrorObject[]): FieldError[] {
  const byPath = new Map<string, string>();
  for (const error of errors) {
    if (error.keyword === 'if') continue;
    const { additionalProperty, missingProperty } = error.params as Record<string, string | undefined>;
    const path = pathOf(error.instancePath, additionalProperty ?? missingProperty);
    if (!byPath.has(path)) byPath.set(path, messageOf(error, path));
    if (byPath.size === MAX_ERRORS) break;
  }
  return Array.from(byPath, ([path, message]) => ({ path, message }));
}

function pathOf(pointer: string, field: string | undefined): string {
  const parent = pointer.replace(/\/(\d+)/g, '[$1]').replaceAll('/', '.');
  return (field === undefined ? parent : `${parent}.${field.slice(0, 60) || '""'}`).replace(/^\./, '');
}

function messageOf({ keyword, params, data, parentSchema, message }: ErrorObject, path: string): string {
  const { enum: choices, properties = {} } = parentSchema as Schema;
  const limit = String(params.limit);
  if (choices) return `must be one of ${choices.join(', ')}, not ${shown(data)}`;
  switch (keyword) {
    case 'required':
      return 'is required';
    case 'additionalProperties':
      return `is not known here. The known ones are: ${Object.keys(properties).join(', ') || 'none'}`;
    case 'type':
      return `must be ${TYPE_NAMES[String(params.type)]}, not ${shown(data)}`;
    case 'minimum':
    case 'maximum': {
      const bound = `must be at ${keyword === 'minimum' ? 'least' : 'most'} ${limit}`;
      return path === 'seed' ? bound + SEED_ADVICE : `${bound}, not ${shown(data)}`;
    }
    case 'minItems':
      return `must have at least ${limit} ${limit === '1' ? 'item' : 'items'}, not ${(data as unknown[]).length}`;
    case 'maxItems':
      return `must have at most ${limit} items, not ${(data as unknown[]).length}`;
    case 'minLength':
      return 'must not be empty';
    case 'maxLength':
      return `must have at most ${limit} characters`;
    case 'pattern':
      return path === 'cursor'
        ? 'must be the "next" of an earlier page'
        : 'must not hold control characters, such as a tab or a line break';
    case 'wellFormed':
      return 'holds half of a character (a lone surrogate)';
    default:
      return message ?? 'is not valid';
  }
}

function shown(value: unknown): string {
  if (typeof value === 'string') return `the text ${JSON.stringify(value.slice(0, 40))}`;
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}
