import { feedbackPhrases } from '../../messages/feedbackPhrases';
import { LANGUAGES } from '../../support/language';

const LABELS = LANGUAGES.map((language) => feedbackPhrases(language)('summary.automatic'));

/** The summary that an earlier upload left in a sheet, in whatever language. Brackets set it apart from the teacher's words. */
export const ANY_SUMMARY = new RegExp(`\\[(?:${LABELS.join('|')}): [^\\]]*\\]`);
