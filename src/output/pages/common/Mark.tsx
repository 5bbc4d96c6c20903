import type { VNode } from 'preact';
import type { StudentMark } from '../../../course/markedClass';

const UNMARKED = { undecided: 'No mark yet', missing: 'Missing' };

export function Mark({ mark }: { mark: StudentMark }): VNode {
  const { status, text, passed, points, maxPoints } = mark;
  if (status !== 'marked') return <span class={`mark ${status}`}>{UNMARKED[status]}</span>;
  if (passed === false) return <span class="mark failed">{text}</span>;
  return <span class={passed || points >= maxPoints ? 'mark full' : 'mark'}>{text}</span>;
}
