import { IntlMessageFormat } from 'intl-messageformat';
import { ENGLISH } from './en/catalogue';
import type { Message, MessageCode, Value } from './message';

/** British English has no comma before a list's "and". */
const LOCALE = 'en-GB';
const LISTS = new Intl.ListFormat(LOCALE);
const formats = new Map<MessageCode, IntlMessageFormat>();

export function word(message: Message): string {
  if (message.code === 'sequence') return message.parts.map(word).filter(Boolean).join(' ');
  const values = Object.entries(message.values ?? {}).map(([name, value]) => [name, wordValue(value)] as const);
  return formatOf(message.code).format<string>(Object.fromEntries(values)) as string;
}

function wordValue(value: Value): string | number {
  if (typeof value !== 'object') return value;
  return 'code' in value ? word(value) : LISTS.format(value.map((item) => String(wordValue(item))));
}

function formatOf(code: MessageCode): IntlMessageFormat {
  // Texts have Java's generics in them, which are no tags.
  const format = formats.get(code) ?? new IntlMessageFormat(ENGLISH[code], LOCALE, undefined, { ignoreTag: true });
  formats.set(code, format);
  return format;
}
