import { feedbackText } from '../../course/handBack/feedbackText';
import type { MarkedStudent, StudentMark } from '../../course/markedClass';
import { markWords, type Rubric } from '../../course/rubric/rubric';
import { clipped } from '../../support/words';

const COMMENT_LENGTH = 10_000;

export interface Score {
  readonly scoreGiven: number;
  readonly scoreMaximum: number;
}

export interface Occasion {
  /** By which the platform refuses a score that a later one has overtaken. */
  readonly at: number;
  /** When the work was handed in, if there is any. */
  readonly handedInAt?: string;
  readonly isNewAttempt: boolean;
  /** Whether a mark that the gradebook has, and has not told us of, is to stay. */
  readonly yields: boolean;
}

/**
 * Only a number can be sent. A step is its place in the scale, which is how Moodle counts its own. The lowest is 0,
 * which Moodle reads as the first, and Canvas as incomplete.
 */
export function scoreOf({ points, maxPoints, text }: StudentMark, rubric: Rubric): Score {
  const steps = markWords(rubric);
  if (steps.length === 0) return { scoreGiven: points, scoreMaximum: maxPoints };
  const place = steps.indexOf(text) + 1;
  return { scoreGiven: place === 1 ? 0 : place, scoreMaximum: steps.length };
}

export function scoreMessage(student: MarkedStudent, score: Score, occasion: Occasion): object {
  const { at, handedInAt, isNewAttempt, yields } = occasion;
  return {
    userId: student.id,
    ...score,
    comment: clipped(feedbackText(student).trimEnd(), COMMENT_LENGTH),
    timestamp: new Date(at).toISOString(),
    activityProgress: 'Completed',
    gradingProgress: 'FullyGraded',
    ...(handedInAt && { submission: { submittedAt: handedInAt } }),
    // Canvas would take each score for a new submission, made just then and perhaps late.
    'https://canvas.instructure.com/lti/submission': {
      new_submission: isNewAttempt,
      submitted_at: handedInAt,
      prioritize_non_tool_grade: yields,
    },
  };
}
