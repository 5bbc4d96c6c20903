import type { StudentMark } from '../../course/markedClass';
import { feedbackPhrases } from '../../messages/feedbackPhrases';
import { labelIn } from '../../messages/labels';
import type { Language } from '../../support/language';
import type { Feedback } from './pageData';
import { isUnusedRow } from './unusedRows';

/** The results that concern the student, with their names and the mark in the language of the messages. */
export function inOwnLanguage(feedback: Feedback): Feedback {
  const { mark, results, language = 'en' } = feedback;
  return {
    ...feedback,
    mark: { ...mark, text: mark.text && markText(mark, language) },
    results: results
      .filter((result) => !isUnusedRow(result))
      .map((result) => ({
        ...result,
        name: labelIn(language, result.name),
        deductions: result.deductions.map((each) => ({ ...each, description: labelIn(language, each.description) })),
      })),
  };
}

function markText({ text, passed, points, maxPoints }: StudentMark, language: Language): string {
  if (passed !== undefined) return labelIn(language, text);
  return feedbackPhrases(language)('result.points', { earned: points, points: maxPoints });
}
