import { shown } from '../../support/words';

export type JsonPath = readonly (string | number)[];

/** A trace that cannot be checked. `path` leads from the trace to the value at fault. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly path: JsonPath = [],
  ) {
    super(message);
  }
}

/**
 * Turns a JSON value into a T, or throws a `Mistyped`. A value that needs no mending is returned as it is, since
 * copying a long trace takes more time than checking it.
 */
export type Reader<T> = (value: unknown) => T;

/** The message follows the value's name, which is known only once the error has passed through its parents. */
export class Mistyped extends Error {
  readonly path: (string | number)[] = [];
}

function mistyped(wanted: string, value: unknown): Mistyped {
  return new Mistyped(isAbsent(value) ? `is missing. It must be ${wanted}` : `must be ${wanted}, not ${shown(value)}`);
}

export function isAbsent(value: unknown): value is null | undefined {
  return value === null || value === undefined;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const text: Reader<string> = (value) => {
  if (typeof value !== 'string') throw mistyped('text in quotes', value);
  return value;
};

export const flag: Reader<boolean> = (value) => {
  if (typeof value !== 'boolean') throw mistyped('true or false', value);
  return value;
};

export const integer: Reader<number> = (value) => {
  if (!Number.isSafeInteger(value)) throw mistyped('a whole number', value);
  return value as number;
};

export function integerFrom(lowest: number, highest: number): Reader<number> {
  return (value) => {
    const number = integer(value);
    if (number < lowest || number > highest) throw mistyped(`from ${lowest} to ${highest}`, value);
    return number;
  };
}

/** One of the names, in any letter case. */
export function nameIn<T extends string>(names: readonly T[]): Reader<T> {
  const spellings = new Map(names.flatMap((name) => [[name, name] as const, [name.toLowerCase(), name] as const]));
  return (value) => {
    const name = typeof value === 'string' && (spellings.get(value) ?? spellings.get(value.toLowerCase()));
    if (!name) throw mistyped(names.length === 1 ? names.join() : `one of ${names.join(', ')}`, value);
    return name;
  };
}

export function listOf<T>(item: Reader<T>): Reader<T[]> {
  return (value) => {
    if (!Array.isArray(value)) throw mistyped('a list in [ ]', value);
    let result = value as T[];
    for (let index = 0; index < value.length; index++) {
      const read = at(index, item, value[index]);
      if (read === value[index]) continue;
      if (result === value) result = result.slice();
      result[index] = read;
    }
    return result;
  };
}

export type Readers<T> = { readonly [K in keyof T]?: Reader<NonNullable<T[K]>> };

export interface ObjectRules<T> {
  readonly required?: readonly (keyof T & string)[];
  /** Keys to pass over. Any other unknown key is an error, since a misspelt claim would go unchecked. */
  readonly ignored?: readonly string[] | 'all';
}

/** A key whose value is null counts as absent. */
export function objectOf<T>(readers: Readers<T>, { required = [], ignored = [] }: ObjectRules<T> = {}): Reader<T> {
  const known = new Map(Object.entries(readers as Record<string, Reader<unknown>>));
  return (value) => {
    if (!isObject(value)) throw mistyped('an object in { }', value);
    let result = value;
    for (const key in value) {
      const given = value[key];
      const reader = known.get(key);
      const read = reader && !isAbsent(given) ? at(key, reader, given) : undefined;
      if (!reader && !isAbsent(given) && ignored !== 'all' && !ignored.includes(key)) {
        throw unknownKey(key, [...known.keys()]);
      }
      if (read === given && read !== undefined) continue;
      if (result === value) result = { ...value };
      if (read === undefined) delete result[key];
      else result[key] = read;
    }
    // Given nothing, a reader says what it wanted.
    for (const key of required) if (result[key] === undefined) at(key, known.get(key) ?? text, undefined);
    return result as T;
  };
}

function unknownKey(key: string, known: readonly string[]): Mistyped {
  const error = new Mistyped(`is not a key here. The keys are ${known.join(', ')}`);
  error.path.push(key);
  return error;
}

function at<T>(key: string | number, reader: Reader<T>, value: unknown): T {
  try {
    return reader(value);
  } catch (error) {
    if (error instanceof Mistyped) error.path.unshift(key);
    throw error;
  }
}
