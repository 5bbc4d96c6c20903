import { groupBy } from '../../support/groupBy';
import { nameKey, plainWords } from '../../support/spelling';
import { idKey } from '../csvTable';
import type { Submission } from '../downloads/submission';
import type { Placement, SheetStudent } from './sheet';

/** A sheet's students, for hand-ins that do not bear its platform's ids. */
export interface Roster {
  /** By student number, user name or address. */
  knownAs(aliases: readonly string[]): SheetStudent[];
  /** With the name's words in any order. */
  called(name: string): SheetStudent[];
  /** By the platform's own id. */
  withId(id: string): SheetStudent[];
}

export function rosterOf(students: readonly SheetStudent[]): Roster {
  const known = students.flatMap((student) =>
    student.aliases.flatMap((alias) => [alias, alias.replace(/@.*/, '')]).map((alias) => ({ alias, student })),
  );
  const byAlias = groupBy(known, ({ alias }) => idKey(alias));
  const byName = groupBy(students, ({ name }) => nameKey(name));
  const byId = groupBy(students, ({ id }) => idKey(id));
  return {
    knownAs: (aliases) => [
      ...new Set(aliases.flatMap((alias) => byAlias.get(idKey(alias)) ?? []).map(({ student }) => student)),
    ],
    called: (name) => byName.get(nameKey(name)) ?? [],
    withId: (id) => byId.get(idKey(id)) ?? [],
  };
}

/** By an alias, or else by the name. A student may have mistyped their number, so the name must not speak against it. */
export function lookUp({ student: { id, name }, aliases = [] }: Submission, roster: Roster): Placement {
  const rows = roster.knownAs([id, ...aliases]);
  const named = roster.called(name);
  const [row] = rows;
  if (!row) return { rows: named };
  // A folder's name does not say whether it is a number, an id or a name.
  if (name === id) return { rows: [...new Set([...rows, ...named, ...roster.withId(id)])] };
  if (named.includes(row) || roster.knownAs(aliases).includes(row)) return { rows };
  const words = plainWords(name);
  const isAlike = named.length === 0 && plainWords(row.name).some((word) => words.includes(word));
  return isAlike ? { rows } : { rows: named, obstacle: `In the gradebook, ${id} is ${row.name}.` };
}

/** A folder that is named by one student's id on the platform may be meant as another's student number. */
export function unlessAnothersNumber(own: Placement, { aliases = [] }: Submission, roster: Roster): Placement {
  const other = roster.knownAs(aliases).find((row) => !own.rows.includes(row));
  return other ? { ...own, obstacle: `The folder's name is also the number of ${other.name}.` } : own;
}
