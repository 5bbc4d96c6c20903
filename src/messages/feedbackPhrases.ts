import type { Language } from '../support/language';
import { cataloguesOf } from './catalogue';
import { FEEDBACK, type FeedbackPhrase } from './en/feedback';
import { FEEDBACK_PL } from './pl/feedback';
import { FEEDBACK_SV } from './sv/feedback';

const CATALOGUES = cataloguesOf(FEEDBACK, FEEDBACK_SV, FEEDBACK_PL);

export function feedbackPhrases(language: Language = 'en'): FeedbackPhrase {
  return CATALOGUES[language].phrase;
}
