import type { VNode } from 'preact';
import type { StudentMark } from '../../../course/markedClass';
import { usePhrases } from './phrases';

export function Mark({ mark }: { mark: StudentMark }): VNode {
  const { status, text, passed, points, maxPoints } = mark;
  const phrase = usePhrases();
  if (status !== 'marked') return <span class={`mark ${status}`}>{phrase(`mark.${status}`)}</span>;
  if (passed === false) return <span class="mark failed">{text}</span>;
  return <span class={passed || points >= maxPoints ? 'mark full' : 'mark'}>{text}</span>;
}
