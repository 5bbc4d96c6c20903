import { tallyOf } from '../assignments/assignmentService';
import type { Book } from '../assignments/book';
import { MAX_STUDENTS, requireAtMost, STUDENT_BYTES } from '../assignments/limits';
import type { Person } from './vocabulary';

/** Adds those who are new, and follows the platform's spelling of the others' names. `admit` may refuse the bytes. */
export async function enrol(book: Book, people: readonly Person[], admit: (bytes: number) => void): Promise<void> {
  const names = new Map(people.map(({ id, name }) => [id, name]));
  const known = await book.students([...names.keys()], []);
  const fresh = [...names.keys()].filter((id) => !known.has(id));
  if (fresh.length > 0) {
    requireAtMost(MAX_STUDENTS, (await tallyOf(book)).all + fresh.length, 'students in an assignment');
    admit(fresh.length * STUDENT_BYTES);
  }
  const stateOf = (id: string): string => JSON.stringify({ identity: { student: { id, name: id, late: false } } });
  await book.rows.students.add(fresh.map((id) => ({ id, state: stateOf(id) })));
  const renamed = [...names].flatMap(([id, name]) => {
    const before = known.get(id)?.state.identity.student.name;
    return before && name && name !== before ? id : [];
  });
  await book.remark([...fresh, ...renamed], {
    edit: ({ id, state: { identity } }) => ({
      isAdded: true,
      identity: { ...identity, student: { ...identity.student, name: names.get(id) ?? id } },
    }),
  });
}
