import { groupBy } from '../../support/groupBy';
import { clipped, shown } from '../../support/words';
import type { LookReason, MarkedResult } from '../markedClass';

/** Enough for a heading and the compiler's first error. */
const CAUSE_LINES = 2;
const CAUSE_LENGTH = 300;

export const DRAFT_REASON: LookReason = {
  kind: 'draft',
  message: 'This is a draft, which was never submitted. To accept it, override the mark.',
};

/** Why these requirements are undecided, with each cause told once. */
export function lookReasons(open: readonly MarkedResult[], problems: readonly string[]): LookReason[] {
  const byHand = open.filter((result) => result.byHand).map(({ name }) => name);
  const toJudge: LookReason[] =
    byHand.length > 0 ? [{ kind: 'byHand', message: `Judge by hand: ${byHand.join('; ')}.` }] : [];
  const unchecked = open.filter((result) => !result.byHand);
  return [...(unchecked.length > 0 ? whyUnchecked(unchecked, problems) : []), ...toJudge];
}

function whyUnchecked(open: readonly MarkedResult[], problems: readonly string[]): LookReason[] {
  if (problems.length > 0) return problems.map((message) => ({ kind: 'unreadable', message }));
  const causeOf = (result: MarkedResult): string => {
    const { message } = open.find(({ name }) => name === result.causedBy) ?? result;
    return clipped(message.split('\n', CAUSE_LINES).join(' '), CAUSE_LENGTH);
  };
  return [...groupBy(open, causeOf)].map(([cause, [first, ...others]]) => ({
    kind: 'undecided',
    message: `${first.name}${others.length > 0 ? ` and ${others.length} more` : ''} could not be checked. ${cause}`,
  }));
}

export function offScaleReason(step: unknown): LookReason {
  return { kind: 'staleOverride', message: `You gave the mark ${shown(step)}, which the rubric no longer has.` };
}
