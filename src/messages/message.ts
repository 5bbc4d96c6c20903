import type { ValuesFor } from './catalogue';
import type { ENGLISH } from './en/catalogue';

export type MessageCode = keyof typeof ENGLISH;

/** A list is worded as "a, b and c". */
export type Value = string | number | Message | readonly (string | number | Message)[];

/** What to say, before it is put into any language. It is plain data, so it can be stored. */
export type Message =
  | { readonly code: MessageCode; readonly values?: Readonly<Record<string, Value>> }
  | { readonly code: 'requirements'; readonly names: readonly string[] }
  | { readonly code: 'sequence'; readonly parts: readonly Message[] };

/** Does not compile unless the catalogue has the code, and `values` are those that its text names. */
export function say<Code extends MessageCode>(code: Code, ...rest: ValuesFor<(typeof ENGLISH)[Code], Value>): Message {
  const [values] = rest as [Record<string, Value>?];
  return values ? { code, values } : { code };
}

/** Sentences, one after another. Those that do not apply may be given as `false` or `undefined`. */
export function sequence(...parts: (Message | false | undefined)[]): Message {
  return { code: 'sequence', parts: parts.filter((part) => part !== false && part !== undefined) };
}

/** Text that is the same in every language, such as a compiler's. */
export function verbatim(text: string): Message {
  return say('verbatim', { text });
}

/** Requirements, by the names under which the reader's page lists them. */
export function requirementsNamed(...names: string[]): Message {
  return { code: 'requirements', names };
}

export function isSameMessage(a: Message, b: Message): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
