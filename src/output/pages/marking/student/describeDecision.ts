import type { DecisionContent } from '../../../../contract/decisions';
import type { StudentRow } from '../../../../contract/marking';
import { nameOf } from '../../report/classData';

/** What the marker did, to follow their name: "set the mark to 9". */
export function describeDecision(decision: DecisionContent, students: readonly StudentRow[]): string {
  const { result, requirement, earlier, partner, file, line } = decision;
  const subject = requirement === undefined || requirement === 'mark' ? 'the mark' : requirement;
  if (earlier === 'drop') return `dropped ${requirement ? `the decision on ${subject}` : 'what was decided earlier'}`;
  if (partner !== undefined) return `paired them with ${nameOf(partner, { students })}`;
  if (result !== undefined) return earlier ? `kept ${subject} at ${result}` : `set ${subject} to ${result}`;
  if (earlier) return `kept ${requirement ? `the decision on ${subject}` : 'what was decided earlier'}`;
  if (file !== undefined) return `commented on ${file}, line ${line}`;
  return requirement ? `commented on ${subject}` : 'commented';
}
