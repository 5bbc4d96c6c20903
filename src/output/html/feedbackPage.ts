import type { MarkedClass } from '../../course/markedClass';
import { labelIn } from '../../messages/labels';
import { builtPages } from './builtPages';
import { inOwnLanguage } from './inOwnLanguage';
import type { Feedback } from './pageData';

/** One student's own results, as a self-contained page without a script. */
export function feedbackPage(student: Feedback, { title }: Pick<MarkedClass, 'title'>): string {
  return builtPages().feedbackDocument(inOwnLanguage(student), labelIn(student.language ?? 'en', title));
}
