import { groupBy } from '../../support/groupBy';
import { nameKey } from '../../support/spelling';
import { UserError } from '../../support/userError';
import { shown } from '../../support/words';
import { idKey } from '../csvTable';
import type { Student } from '../markedClass';
import type { Decision } from '../rubric/markStudent';
import type { OverrideRow } from './parseOverrides';

/** Fingerprints of hand-ins, kept between runs. */
export interface Seen {
  /** By student: the hand-in in the last report. */
  readonly handIns: Readonly<Record<string, string>>;
  /** The ids in the last report. */
  readonly students: readonly string[];
  /** By override: the hand-in that it was written for. */
  readonly overrides: Readonly<Record<string, string>>;
}

export interface Decided {
  /** By the student's id. */
  readonly decisions: ReadonlyMap<string, readonly Decision[]>;
  readonly seen: Seen;
  readonly warnings: readonly string[];
}

type HandedIn = Student & { readonly fingerprint: string };

/** A new or edited override is taken to be about the hand-in that the teacher last saw in a report. */
export function decide(rows: readonly OverrideRow[], students: readonly HandedIn[], before?: Seen): Decided {
  const find = finderIn(students);
  const lastReported = new Map(Object.entries(before?.handIns ?? {}));
  const overrides = { ...before?.overrides };
  const decisions = new Map<string, Decision[]>();
  const warnings: string[] = [];
  for (const row of rows) {
    const { requirement, value, comment, place } = row;
    const student = find(row);
    if (!student) {
      warnings.push(`${place}: no hand-in is from ${shown(row.student)}, so this override was not used.`);
      continue;
    }
    const own = decisions.get(student.id) ?? [];
    if (own.some((earlier) => earlier.requirement === requirement)) {
      throw new UserError(`${place}: an earlier line overrides ${requirement ?? 'the mark'} for ${student.name} too.`);
    }
    const key = JSON.stringify([student.id, requirement, value, comment]);
    overrides[key] ??= lastReported.get(student.id) ?? student.fingerprint;
    decisions.set(student.id, [...own, { requirement, value, comment, stale: overrides[key] !== student.fingerprint }]);
  }
  for (const { id, fingerprint } of students) lastReported.set(id, fingerprint);
  const seen = { handIns: Object.fromEntries(lastReported), students: students.map(({ id }) => id), overrides };
  return { decisions, seen, warnings };
}

function finderIn(students: readonly HandedIn[]): (row: OverrideRow) => HandedIn | undefined {
  const byId = groupBy(students, ({ id }) => idKey(id));
  const byName = groupBy(students, ({ name }) => nameKey(name));
  // As the summary and marks.csv write it: Berg, Anna (101).
  const byBoth = groupBy(students, ({ id, name }) => nameKey(`${name} ${id}`));
  return ({ student: typed, place }) => {
    const found: HandedIn[] = byId.get(idKey(typed)) ?? byName.get(nameKey(typed)) ?? byBoth.get(nameKey(typed)) ?? [];
    const exact = found.find(({ id }) => id === typed);
    if (exact || found.length <= 1) return exact ?? found[0];
    const ids = found.map(({ id }) => id).join(' or ');
    throw new UserError(`${place}: several students are called ${shown(typed)}. Write the id: ${ids}.`);
  };
}
