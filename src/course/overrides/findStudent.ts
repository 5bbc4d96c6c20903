import { groupBy } from '../../support/groupBy';
import { nameKey } from '../../support/spelling';
import { UserError } from '../../support/userError';
import { shown } from '../../support/words';
import { idKey } from '../csvTable';
import type { Student } from '../markedClass';
import type { OverrideRow } from './parseOverrides';

/** Finds the student whom a line of the overrides names. */
export function finderIn(students: readonly Student[]): (row: OverrideRow) => Student | undefined {
  const byId = groupBy(students, ({ id }) => idKey(id));
  const byName = groupBy(students, ({ name }) => nameKey(name));
  // As the summary and marks.csv write it: Berg, Anna (101).
  const byBoth = groupBy(students, ({ id, name }) => nameKey(`${name} ${id}`));
  return ({ student: typed, place }) => {
    const found: Student[] = byId.get(idKey(typed)) ?? byName.get(nameKey(typed)) ?? byBoth.get(nameKey(typed)) ?? [];
    const exact = found.find(({ id }) => id === typed);
    if (exact || found.length <= 1) return exact ?? found[0];
    const ids = found.map(({ id }) => id).join(' or ');
    throw new UserError(`${place}: several students are called ${shown(typed)}. Write the id: ${ids}.`);
  };
}
