import type { MarkedStudent } from '../../../course/markedClass';

/** With the id, where the name alone would not say who is meant. */
export function distinctName(student: MarkedStudent, students: readonly MarkedStudent[]): string {
  const { name, id } = student;
  return students.some((other) => other !== student && other.name === name) ? `${name} (${id})` : name;
}
