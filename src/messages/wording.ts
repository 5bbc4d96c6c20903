import type { Language } from '../support/language';
import { cataloguesOf } from './catalogue';
import { ENGLISH } from './en/catalogue';
import { labelIn } from './labels';
import type { Message, Value } from './message';
import { POLISH } from './pl/catalogue';
import { SWEDISH } from './sv/catalogue';

/** How messages are put to their reader. */
export interface Wording {
  /** English if absent. */
  readonly language?: Language;
  /** `false` leaves out the advice that gives the answer away. */
  readonly hints?: boolean;
}

const CATALOGUES = cataloguesOf(ENGLISH, SWEDISH, POLISH);

export function word(message: Message, { language = 'en', hints = true }: Wording = {}): string {
  const catalogue = CATALOGUES[language];
  const textOf = (part: Message): string => {
    if (part.code === 'sequence') return part.parts.map(textOf).filter(Boolean).join(' ');
    if (part.code === 'requirements') return part.names.map((name) => labelIn(language, name)).join('; ');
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
