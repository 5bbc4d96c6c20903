import type { PairView, StudentRow } from '../../../contract/marking';
import type { MarkedStudent, Platform, WeightedRequirement } from '../../../course/markedClass';

export interface Row extends StudentRow {
  /** A report has only the name of one who handed in nothing, so their `id` is made up. */
  readonly isNameOnly?: boolean;
}

export type Work = Pick<MarkedStudent, 'results' | 'notes' | 'sources'>;

/** The class as the components see it, whether it came in report.html or comes from the service. */
export interface ClassData {
  readonly title: string;
  readonly platform?: Platform;
  readonly requirements: readonly WeightedRequirement[];
  readonly students: readonly Row[];
  readonly warnings: readonly string[];
  /** Absent until the hand-ins have been compared. */
  readonly pairs?: readonly PairView[];
  readonly readWork: (id: string) => Promise<Work>;
}

export function studentWith(id: string | undefined, { students }: Pick<ClassData, 'students'>): Row | undefined {
  return students.find((student) => student.id === id);
}

export function shownId({ id, isNameOnly }: Row): string {
  return isNameOnly ? '' : id;
}

/** With the id, where the name alone would not say who is meant. */
export function distinctName(student: Row, students: readonly Row[]): string {
  const { name, id } = student;
  const hasNamesake = students.some((other) => other.id !== id && other.name === name);
  return hasNamesake && shownId(student) ? `${name} (${id})` : name;
}

export function nameOf(id: string | undefined, data: Pick<ClassData, 'students'>): string {
  const student = studentWith(id, data);
  return student ? distinctName(student, data.students) : (id ?? '');
}
