import { finderIn } from '../../../course/overrides/findStudent';
import type { OverrideRow } from '../../../course/overrides/parseOverrides';
import { judgeDecisions, OVERRIDES_FILE } from '../../../course/record/decisions';
import { studentIn, workOf, type DecisionBody } from '../../../course/record/studentRecord';
import type { ReleasedFolder } from '../../../course/releasedFolder';
import type { Rubric } from '../../../course/rubric/rubric';
import { UserError } from '../../../support/userError';
import { shown } from '../../../support/words';
import { newId } from '../../secrets';
import { partnerIn, type Book, type NewDecisionRow } from '../book';
import type { Books, ClassMember } from '../books';
import { resultOf } from '../decisionService';
import { decisionOf, type KeptStudent } from '../stored';

type Content = Pick<DecisionBody, 'requirement' | 'result' | 'outOf' | 'comment'>;

interface Line {
  readonly row: OverrideRow;
  readonly content: Content;
  /** Absent if it names nobody. */
  readonly studentId?: string;
}

export interface Followed {
  readonly warnings: readonly string[];
  /** Whether every line names a student whom the folder has. */
  readonly isWhole: boolean;
}

/** Makes a decision of each new or edited line of overrides.csv, and undoes those whose lines are gone. */
export async function followOverrides(
  books: Books,
  id: string,
  rows: readonly OverrideRow[],
  released: ReleasedFolder,
): Promise<Followed> {
  const members = await books.members(id);
  const warnings = await books.change(id, async (book) => {
    const lines = linesOf(rows, members, book.rubric);
    const stored = await book.rows.students.decisions({ by: OVERRIDES_FILE });
    // One that was undone on the marking page still has its line, which must not bring it back.
    const made = stored
      .filter(({ undoneBy }) => undoneBy !== OVERRIDES_FILE)
      .map((each) => ({ ...decisionOf(each), studentId: each.studentId }));
    const madeKeys = new Set(made.map((decision) => keyOf(decision.studentId, decision)));
    const lineKeys = new Set(lines.map(({ studentId, content }) => keyOf(studentId, content)));
    // A name that only the sheet spells so finds nobody in a run without the sheet.
    const gone = made.filter(
      (each) => !lineKeys.has(keyOf(each.studentId, each)) && !lineKeys.has(keyOf(undefined, each)),
    );
    const added = lines.filter(
      ({ studentId, content }) => studentId !== undefined && !madeKeys.has(keyOf(studentId, content)),
    );

    for (const decision of gone) await book.rows.students.undo(decision.id, OVERRIDES_FILE);
    const students = await book.students(
      added.flatMap(({ studentId }) => studentId ?? []),
      [],
    );
    await book.addDecisions(added.flatMap((line) => decisionFor(line, students, released)));
    await book.remark(
      [...gone, ...added].flatMap(({ studentId }) => studentId ?? []),
      { touch: true },
    );
    if (gone.length + added.length > 0) await book.unsettle();
    return { unused: await unusedAmong(book, lines), isWhole: lines.every(({ studentId }) => studentId !== undefined) };
  });
  return { warnings: warnings.unused, isWhole: warnings.isWhole };
}

function keyOf(studentId: string | undefined, { requirement, result, comment }: Content): string {
  return JSON.stringify([studentId, requirement, result, comment]);
}

function linesOf(rows: readonly OverrideRow[], members: readonly ClassMember[], rubric: Rubric): Line[] {
  const finderOf = (some: readonly ClassMember[]): ReturnType<typeof finderIn> =>
    finderIn(some.map(({ state }) => studentIn(state)));
  // A namesake who has handed in nothing does not make a name ambiguous.
  const finders = [finderOf(members.filter(({ state }) => state.isActive)), finderOf(members)];
  const decided = new Set<string>();
  return rows.map((row) => {
    const { requirement, value, comment, place } = row;
    const student = finders[0]?.(row) ?? finders[1]?.(row);
    const subject = JSON.stringify([student?.id, requirement]);
    if (student && value !== undefined && decided.size === decided.add(subject).size)
      throw new UserError(`${place}: an earlier line overrides ${requirement ?? 'the mark'} for ${student.name} too.`);
    const content = {
      requirement,
      comment: comment || undefined,
      ...(value !== undefined && resultOf(value, requirement, rubric)),
    };
    return { row, content, studentId: student?.id };
  });
}

/** A new line is about the work that the teacher last saw in a report, and not about what this run has brought. */
function decisionFor(
  { row, content, studentId = '' }: Line,
  students: ReadonlyMap<string, KeptStudent>,
  released: ReleasedFolder,
): NewDecisionRow[] {
  const student = students.get(studentId);
  if (!student) return [];
  const reportedOf = (each: KeptStudent): string =>
    each.state.reported ?? released.workReported(each.id) ?? workOf(each);
  const isFirst = !student.decisions.some(({ by }) => by === OVERRIDES_FILE);
  const known = isFirst ? released.workDecidedOn(studentId, row) : undefined;
  const work = known ?? reportedOf(student);
  const attempt = student.attempts.findLast(({ fingerprint }) => fingerprint === work)?.number ?? 0;
  const partner = partnerIn(students, student);
  const body = { ...content, work, attempt, partnersWork: partner && reportedOf(partner) };
  // One from before the database is older than any mark in the sheet.
  return [{ id: newId(), studentId, by: OVERRIDES_FILE, body, version: known === undefined ? undefined : 0 }];
}

async function unusedAmong(book: Book, lines: readonly Line[]): Promise<string[]> {
  const students = await book.students([...new Set(lines.flatMap(({ studentId }) => studentId ?? []))], []);
  return lines.flatMap(({ row, content, studentId }) => {
    const student = students.get(studentId ?? '');
    const decisions = student ? judgeDecisions(student, book.rubric, partnerIn(students, student)) : [];
    const { state } =
      decisions.findLast(
        (each) => each.by === OVERRIDES_FILE && keyOf(studentId, each) === keyOf(studentId, content),
      ) ?? {};
    if (state === 'in-force' || state === 'waiting') return [];
    const isAbsent = !student || (state === 'outdated' && !workOf(student));
    const cause = isAbsent
      ? `no hand-in is from ${shown(row.student)}`
      : state === 'outdated'
        ? 'the hand-in has changed'
        : 'a later decision has set it aside';
    return `${row.place}: ${cause}, so this override was not used.`;
  });
}
