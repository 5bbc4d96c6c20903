import type { Language } from '../../support/language';
import { packed, unpacked } from '../../support/packed';

/** The feedback page in the other languages than the rubric's. */
export type Translations = Partial<Record<Language, string>>;

/** The pages are nearly alike and seldom read, so together they are deflated to less than one. */
export function packTranslations(translations: Translations): string {
  return Buffer.from(packed(translations)).toString('base64');
}

export function unpackTranslations(stored: string): Translations {
  return unpacked<Translations>(Buffer.from(stored, 'base64'));
}
