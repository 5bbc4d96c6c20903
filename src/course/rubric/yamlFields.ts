import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { parseDecimal, plain } from '../../support/spelling';
import { UserError } from '../../support/userError';
import { shown } from '../../support/words';

export type Typed = string | readonly Typed[];

/** A `key: value` of a YAML file that knows its line, so that every error can name it. */
export interface Field {
  readonly key: string;
  /** Empty unless the value is one word or number. */
  readonly text: string;
  readonly fields: readonly Field[];
  /** The value as it was typed, with its spaces. Unlike `text` and `fields`, it may be a list. */
  readonly typed: Typed | undefined;
  /** The file and the line. */
  readonly place: string;
  refuse(cause: string): never;
}

export function parseFields(source: string, file: string): Field[] {
  const lineCounter = new LineCounter();
  const placeOf = (offset: number): string => `${file}, line ${lineCounter.linePos(offset).line}`;
  const refuseAt = (offset: number, cause: string): never => {
    throw new UserError(`${placeOf(offset)}: ${cause}`);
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

  const typedIn = (node: unknown): Typed => {
    if (isSeq(node)) return node.items.map(typedIn);
    return isScalar(node) ? String(node.value) : refuseAt(startOf(node), 'expected a value, or a list such as [1, 2].');
  };

  // A value is looked into only when it is asked for, so aliases cannot make much of a short file.
  const fieldsOf = (node: unknown): Field[] => {
    if (!isMap(node)) return refuseAt(startOf(node), 'expected lines such as "name: value".');
    return node.items.map(({ key, value: given }) => {
      const value = isAlias(given) ? given.resolve(document) : given;
      const isBlank = value === null || (isScalar(value) && value.type === 'PLAIN' && value.value === '');
      return {
        key: String(key).trim(),
        get text() {
          if (isSeq(value)) refuseAt(startOf(value), 'expected lines such as "name: value", or one value, not a list.');
          return isScalar(value) ? String(value.value).trim() : '';
        },
        get fields() {
          return value === null || isScalar(value) ? [] : fieldsOf(value);
        },
        get typed() {
          return isBlank || isMap(value) ? undefined : typedIn(value);
        },
        place: placeOf(startOf(key)),
        refuse: (cause) => refuseAt(startOf(key), cause),
      };
    });
  };
  return fieldsOf(document.contents);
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

export function isYes(field: Field): boolean {
  return ['yes', 'true'].includes(choiceOf(field, ['yes', 'no', 'true', 'false']));
}

export function numberOf(field: Field, expected: string, text = field.text): number {
  return parseDecimal(text) ?? field.refuse(`${field.key} takes ${expected}, not ${shown(field.text)}.`);
}

export function fieldsIn(section: Field | undefined): readonly Field[] {
  if (section?.text) section.refuse(`${section.key} takes indented lines such as "name: value".`);
  return section?.fields ?? [];
}
