import { messageOf, UserError } from '../../support/userError';
import type { LookReason } from '../markedClass';
import { readResult } from '../overrides/readResult';
import type { Decision } from '../rubric/markStudent';
import { maxPointsOf, requirementIn, type Rubric } from '../rubric/rubric';
import { attemptThatCounts, workOf, type DecisionBody, type DecisionRecord, type StudentRecord } from './studentRecord';

/** Stands for the marker of the decisions that were read from that file. */
export const OVERRIDES_FILE = 'overrides.csv';

export interface JudgedDecision extends DecisionRecord {
  readonly state: 'in-force' | 'waiting' | 'replaced' | 'dropped' | 'outdated' | 'undone';
  /** Present if it sets a result now. */
  readonly value?: Decision['value'];
  /** Present if it is for the marker to keep or drop. Only one that is `waiting` holds the mark meanwhile. */
  readonly reason?: LookReason;
}

/** Of two decisions with one subject, the later replaces the earlier. A comment has none. */
export function subjectOf({ result, partner, earlier, requirement }: Partial<DecisionBody>): string | undefined {
  if (partner !== undefined) return 'the pairing';
  if (result === undefined && earlier === undefined) return undefined;
  return requirement ?? 'the mark';
}

/** The work that a decision made now is about. */
export function presentWork(
  record: StudentRecord,
  partner?: StudentRecord,
): Pick<DecisionBody, 'attempt' | 'work' | 'partnersWork'> {
  return {
    attempt: attemptThatCounts(record)?.number ?? 0,
    work: workOf(record),
    partnersWork: partner && workOf(partner),
  };
}

/** The id of the student whose work this one shares. */
export function partnerIdOf(record: StudentRecord): string | undefined {
  const pairing = record.decisions.findLast(({ partner, undoneBy }) => partner !== undefined && !undoneBy);
  return pairing?.earlier !== 'drop' && pairing?.work === workOf(record) ? pairing.partner : undefined;
}

export function fullPointsOf(rubric: Rubric, requirement: string | undefined): number | undefined {
  return requirement === undefined ? maxPointsOf(rubric) : requirementIn(rubric, requirement)?.points;
}

/** What each of a student's decisions comes to, for the work and the rubric as they are now. */
export function judgeDecisions(record: StudentRecord, rubric: Rubric, partner?: StudentRecord): JudgedDecision[] {
  const now = presentWork(record, partner);
  const isOnThisWork = (decision: DecisionRecord): boolean =>
    decision.work === now.work &&
    (decision.partner !== undefined || (decision.partnersWork ?? '') === (now.partnersWork ?? ''));
  const standing = record.decisions.filter(({ undoneBy }) => !undoneBy);
  const lastWord = standing.findLast((decision) => subjectOf(decision) === 'the mark');
  const isMarkSet = lastWord?.result !== undefined && isOnThisWork(lastWord);

  return record.decisions.map((decision): JudgedDecision => {
    const is = (state: JudgedDecision['state']): JudgedDecision => ({ ...decision, state });
    const subject = subjectOf(decision);
    if (decision.undoneBy) return is('undone');
    const next = standing.slice(standing.indexOf(decision) + 1).find((later) => subjectOf(later) === subject);
    if (subject && next) return is(next.earlier === 'drop' ? 'dropped' : 'replaced');
    if (!subject || decision.earlier === 'drop') return is(isOnThisWork(decision) ? 'in-force' : 'outdated');
    if (fullPointsOf(rubric, decision.requirement) === undefined) return is('outdated');
    if (isOnThisWork(decision)) return decision.result === undefined ? is('in-force') : underRubric(decision, rubric);
    if (!now.work && !now.partnersWork) return is('outdated');
    if (isMarkSet && decision.partner === undefined) return is('replaced');
    return { ...is('waiting'), reason: toSettle(decision, `The hand-in has changed since ${described(decision)}.`) };
  });
}

function underRubric(decision: DecisionRecord, rubric: Rubric): JudgedDecision {
  const { requirement, result = '', outOf } = decision;
  let value: Decision['value'];
  try {
    const weighted = requirementIn(rubric, requirement);
    value = readResult(rubric, weighted, result, (cause) => {
      throw new UserError(cause);
    });
  } catch (error) {
    const cause = `The rubric has changed since ${described(decision)}, and now ${messageOf(error)}`;
    return { ...decision, state: 'waiting', reason: toSettle(decision, cause) };
  }
  // A 4 may be points under one rubric, and a step of the scale under another.
  if ((outOf !== undefined) !== (typeof value === 'number')) {
    const cause = `The rubric has another kind of marks than when ${described(decision)}.`;
    return { ...decision, state: 'waiting', reason: toSettle(decision, cause) };
  }
  const full = fullPointsOf(rubric, requirement);
  if (outOf === undefined || outOf === full) return { ...decision, state: 'in-force', value };
  const cause = `The rubric has changed since ${described(decision)} of ${outOf}. That still applies, but of ${full}.`;
  return { ...decision, state: 'in-force', value, reason: toSettle(decision, cause) };
}

function described(decision: DecisionRecord): string {
  const { by, partner, result } = decision;
  return partner === undefined ? `${by} set ${subjectOf(decision)} to ${result}` : `${by} paired them with ${partner}`;
}

function toSettle({ by }: DecisionRecord, cause: string): LookReason {
  const how = by === OVERRIDES_FILE ? "Edit that line's comment to keep it, or delete the line." : 'Keep or drop that.';
  return { kind: 'staleOverride', message: `${cause} ${how}` };
}
