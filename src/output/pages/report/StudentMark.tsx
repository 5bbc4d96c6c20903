import type { VNode } from 'preact';
import { Mark } from '../common/Mark';
import type { Row } from './classData';

const CAUSES = { attempt: 'new attempt', rubric: 'new rubric', regrade: 'graded again' };

export function StudentMark({ student }: { student: Row }): VNode {
  return student.status === 'grading' ? <span class="mark grading">Grading…</span> : <Mark mark={student.standing} />;
}

/** Stands before the present mark. */
export function MovedFrom({ student: { moved } }: { student: Row }): VNode | null {
  if (!moved) return null;
  return (
    <span class="hint moved">
      <small class="tag">{CAUSES[moved.by]}</small> {moved.from || 'no mark'} →
    </span>
  );
}
