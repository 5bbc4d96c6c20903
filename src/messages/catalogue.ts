import type { GetICUArgs } from '@schummar/icu-type-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import type { Language } from '../support/language';

/** Texts in ICU MessageFormat, by their code. */
export type Texts = Readonly<Record<string, string>>;

/** The same codes in another language. */
export type Translation<English extends Texts> = Readonly<Record<keyof English, string>>;

/** The values that a text names, as the rest of a call: nothing if it names none. */
export type ValuesFor<Text extends string, Value> =
  GetICUArgs<Text, { ICUArgument: Value; ICUNumberArgument: number }> extends infer Values
    ? keyof Values extends never
      ? []
      : [Values]
    : never;

/** Words a text at once, for a page. It does not compile unless the values are those that the English names. */
export type Phrase<English extends Texts> = <Code extends keyof English>(
  code: Code,
  ...values: ValuesFor<English[Code], string | number>
) => string;

/** British English has no comma before a list's "and". */
export const LOCALES: Record<Language, string> = { en: 'en-GB', sv: 'sv', pl: 'pl' };

/** One language's texts. This file imports none, so that a page's bundle has only those that the page uses. */
export class Catalogue<English extends Texts> {
  private readonly formats = new Map<keyof English, IntlMessageFormat>();
  private lists?: Intl.ListFormat;

  constructor(
    private readonly language: Language,
    private readonly texts: Translation<English>,
  ) {}

  readonly phrase: Phrase<English> = (code, ...values) => this.text(code, ...(values as [Record<string, string>?]));

  text(code: keyof English, values?: Record<string, string | number>): string {
    const format =
      this.formats.get(code) ??
      // Texts have Java's generics in them, which are no tags.
      new IntlMessageFormat(this.texts[code], LOCALES[this.language], undefined, { ignoreTag: true });
    this.formats.set(code, format);
    return format.format<string>(values) as string;
  }

  list(items: readonly string[]): string {
    return (this.lists ??= new Intl.ListFormat(LOCALES[this.language])).format(items);
  }
}

export function cataloguesOf<English extends Texts>(
  en: English,
  sv: NoInfer<Translation<English>>,
  pl: NoInfer<Translation<English>>,
): Record<Language, Catalogue<English>> {
  return { en: new Catalogue<English>('en', en), sv: new Catalogue('sv', sv), pl: new Catalogue('pl', pl) };
}
