import type { MarkedResult } from '../../course/markedClass';
import type { FeedbackPhrase } from '../../messages/en/feedback';
import { findingsOf, type Finding } from './findings';
import type { Feedback } from './pageData';

/** In every language, the compiler's errors follow a verdict's sentence in the compiler's own form. */
const COMPILER_ERROR = /\n(?=(?:.*:\d+: )?error: )/;

interface CompileFailure {
  readonly result: MarkedResult;
  /** What does not compile, and the symbol that it lacks. */
  readonly headline: string;
  readonly errors: string;
}

/** The first of the required work that does not compile, unless the teacher has settled it. */
export function compileFailureOf({ mark, results }: Feedback): CompileFailure | undefined {
  const result = requiredAmong(results).find(
    ({ outcome, message }) => outcome === 'invalid' && COMPILER_ERROR.test(message),
  );
  if (!result || mark.override) return undefined;
  const end = result.message.search(COMPILER_ERROR);
  return { result, headline: result.message.slice(0, end), errors: result.message.slice(end + 1) };
}

/** How the work stands. The grader's count is left out under a mark that the teacher set, which it could contradict. */
export function summaryOf(feedback: Feedback, phrase: FeedbackPhrase): string | undefined {
  const { mark, results } = feedback;
  if (mark.override) return undefined;
  if (mark.status === 'missing') return phrase('summary.noWork');
  const broken = compileFailureOf(feedback);
  if (broken) return `${broken.headline} ${phrase('summary.fixFirst')}`;
  const all = requiredAmong(results).length;
  const met = all - unmetAmong(results).length;
  const tally = met === all ? phrase('summary.metAll', { all }) : phrase('summary.met', { met, all });
  return mark.status === 'undecided' && met < all ? `${tally} ${phrase('summary.undecided')}` : tally;
}

/** The findings, without the sentence that the summary has said. */
export function findingsUnderSummary(feedback: Feedback): Finding[] {
  const broken = compileFailureOf(feedback);
  return findingsOf(feedback.results).map(([first, ...rest]) => [
    first === broken?.result ? { ...first, message: broken.errors } : first,
    ...rest,
  ]);
}

export function unmetAmong(results: readonly MarkedResult[]): MarkedResult[] {
  return requiredAmong(results).filter(({ outcome }) => outcome !== 'pass');
}

function requiredAmong(results: readonly MarkedResult[]): MarkedResult[] {
  return results.filter(({ counts }) => counts === 'required');
}
