import { IntlMessageFormat } from 'intl-messageformat';
import type { Language } from '../support/language';
import { ENGLISH } from './en/catalogue';
import type { Message, MessageCode, Value } from './message';

/** How messages are put to their reader. */
export interface Wording {
  /** English if absent. */
  readonly language?: Language;
  /** `false` leaves out the advice that gives the answer away. */
  readonly hints?: boolean;
}

class Catalogue {
  private readonly lists: Intl.ListFormat;
  private readonly formats = new Map<MessageCode, IntlMessageFormat>();

  constructor(
    private readonly locale: string,
    private readonly texts: Readonly<Record<MessageCode, string>>,
  ) {
    this.lists = new Intl.ListFormat(locale);
  }

  text(code: MessageCode, values: Record<string, string | number>): string {
    // Texts have Java's generics in them, which are no tags.
    const format =
      this.formats.get(code) ?? new IntlMessageFormat(this.texts[code], this.locale, undefined, { ignoreTag: true });
    this.formats.set(code, format);
    return format.format<string>(values) as string;
  }

  list(items: readonly string[]): string {
    return this.lists.format(items);
  }
}

/** British English has no comma before a list's "and". A language that has no catalogue is worded in English. */
const CATALOGUES: { en: Catalogue } & Partial<Record<Language, Catalogue>> = { en: new Catalogue('en-GB', ENGLISH) };

export function word(message: Message, { language = 'en', hints = true }: Wording = {}): string {
  const catalogue = CATALOGUES[language] ?? CATALOGUES.en;
  const textOf = (part: Message): string => {
    if (part.code === 'sequence') return part.parts.map(textOf).filter(Boolean).join(' ');
    if (!hints && part.code.startsWith('hint.')) return '';
    const values = Object.entries(part.values ?? {}).map(([name, value]) => [name, valueOf(value)] as const);
    return catalogue.text(part.code, Object.fromEntries(values));
  };
  const valueOf = (value: Value): string | number => {
    if (typeof value !== 'object') return value;
    return 'code' in value ? textOf(value) : catalogue.list(value.map((item) => String(valueOf(item))));
  };
  return textOf(message);
}
