import type { VNode } from 'preact';
import type { StudentMark } from '../../../marking/markedClass';

const UNMARKED = { undecided: 'No mark yet', missing: 'Missing' };

export function Mark({ mark }: { mark: StudentMark }): VNode {
  const { status, text, passed = mark.points >= mark.maxPoints } = mark;
  if (status !== 'marked') return <span class={`mark ${status}`}>{UNMARKED[status]}</span>;
  return <span class={`mark ${passed ? 'full' : 'short'}`}>{text}</span>;
}
