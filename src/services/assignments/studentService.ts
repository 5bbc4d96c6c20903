import type { AttemptSummary } from '../../contract/assignments';
import type {
  AttemptView,
  NewStudent,
  StudentFilter,
  StudentList,
  StudentRow,
  StudentView,
} from '../../contract/marking';
import type { SentFile } from '../../course/downloads/openGiven';
import type { SourceFile } from '../../course/markedClass';
import { withComments } from '../../course/record/classMarking';
import { standingOf } from '../../course/record/standing';
import { attemptThatCounts, type AttemptReport } from '../../course/record/studentRecord';
import { packed, unpacked } from '../../support/packed';
import { invalidField, Problem } from '../problem';
import { tallyOf, type Shared } from './assignmentService';
import { movedBy, type Book } from './book';
import { claimBy, type Caller } from './books';
import { eraseStudent } from './eraseStudent';
import { MAX_ATTEMPTS, MAX_STUDENTS, REPORT_BYTES, requireAtMost, STUDENT_BYTES } from './limits';
import { TURNS, type KeptAttempt } from './stored';
import { changesBetween, decisionView, rowOf, storedRow } from './studentViews';

export const byName = new Intl.Collator('en', { numeric: true }).compare;

/** The class, and one student at a time. */
export class StudentService {
  constructor(private readonly shared: Shared) {}

  /** `version` is read first, so a reader who asks for what follows it misses nothing. */
  async list(id: string, after = -1, only?: StudentFilter): Promise<StudentList> {
    const { books } = this.shared;
    const head = await books.read(id, async (book) => ({ version: book.version, count: (await tallyOf(book)).all }));
    const rows = await books.readPages(id, async (book, from, take) =>
      (await book.rows.students.listed(after, from, take)).map(storedRow),
    );
    const students = rows.filter((row) => only === undefined || row[only]);
    return { ...head, students: students.sort((a, b) => byName(a.name, b.name) || byName(a.id, b.id)) };
  }

  get(id: string, studentId: string): Promise<StudentView> {
    return this.shared.books.read(id, async (book) => {
      const { student, partner } = await book.student(studentId, ['report', 'sources']);
      const standing = standingOf(student, book.rubric, partner);
      const { results, notes, sources } = standing.marked;
      const { report, attempts } = partner ?? student;
      const previous = report && attempts.slice(0, -1).findLast(({ terms }) => terms !== undefined);
      const before = previous && (await gradedIn(book, previous));
      const reach = await book.rows.students.reachOf(student.decisions.map((decision) => decision.id));
      return {
        ...rowOf(student, standing, partner),
        version: student.stored.version,
        results,
        notes,
        sources,
        attempts: student.attempts.map(({ summary }) => summary),
        changes: before && !partner ? changesBetween(previous.number, before, { report, sources }) : undefined,
        decisions: standing.decisions.map((decision) => decisionView(decision, reach.get(decision.id))),
      };
    });
  }

  attempts(id: string, studentId: string): Promise<AttemptSummary[]> {
    return this.shared.books.read(id, async (book) =>
      (await book.student(studentId, [])).student.attempts.map(({ summary }) => summary),
    );
  }

  attempt(id: string, studentId: string, number: number): Promise<AttemptView> {
    return this.shared.books.read(id, async (book) => {
      const attempt = await attemptIn(book, studentId, number);
      const { report, sources = [] } = (await gradedIn(book, attempt)) ?? {};
      return { ...attempt.summary, results: report?.results ?? [], notes: report?.notes ?? [], sources };
    });
  }

  async feedback(id: string, studentId: string): Promise<string> {
    const page = await this.shared.books.read(id, async (book) => {
      const { student, partner } = await book.student(studentId, ['report', 'sources']);
      const standing = standingOf(student, book.rubric, partner);
      if (standing.isGrading) throw new Problem('not-graded', 'The student is still being graded.');
      return { student: withComments(standing), title: book.rows.assignment.title };
    });
    return this.shared.paperwork.run('writeFeedback', page);
  }

  /** Adds a student, or renames one. The sheet's spelling of a name goes first. */
  async put(id: string, studentId: string, { name }: NewStudent, { client }: Caller): Promise<StudentRow> {
    const { books, settler, budget } = this.shared;
    if (!/^\P{Cc}{1,200}$/u.test(studentId))
      throw invalidField('studentId', 'must be at most 200 characters, and no control characters');
    budget.admit(client, STUDENT_BYTES);
    await settler.after(id, () =>
      books.change(id, async (book) => {
        if (!(await book.students([studentId], [])).has(studentId)) {
          requireAtMost(MAX_STUDENTS, (await tallyOf(book)).all + 1, 'students in an assignment');
          const identity = { student: { id: studentId, name, late: false } };
          await book.rows.students.add([{ id: studentId, state: JSON.stringify({ identity }) }]);
        }
        await book.remark([studentId], {
          edit: ({ state: { identity } }) => ({
            isAdded: true,
            identity: { ...identity, student: { ...identity.student, name } },
          }),
        });
        if (book.details.sheet) await book.unsettle();
      }),
    );
    return books.read(id, async (book) => storedRow((await book.student(studentId, [])).student.stored));
  }

  erase(id: string, studentId: string): Promise<void> {
    return eraseStudent(this.shared, id, studentId);
  }

  /** Work that did not come in a download. It counts until the student has a later attempt. */
  async addAttempt(
    id: string,
    studentId: string,
    files: readonly SentFile[],
    via: 'attached' | 'student',
    caller: Caller,
  ): Promise<AttemptSummary> {
    const { books, paperwork, budget } = this.shared;
    const rubric = await books.read(id, async (book) => (await book.student(studentId, []), book.rubric));
    const work = await paperwork.run('readWork', { files, rubric });
    return books.change(id, async (book) => {
      // A receipt outlasts an erased student, so it has only the number, and not who sent it.
      const { number } = await book.once(claimBy(caller, ['attempt', studentId, work.hash]), async () => {
        const { student } = await book.student(studentId, []);
        requireAtMost(MAX_ATTEMPTS, student.attempts.length + 1, 'attempts for a student');
        budget.admit(caller.client, 2 * work.files.length + REPORT_BYTES);
        const round = (await book.rows.rounds()).length;
        await book.addAttempts([{ student, work, late: false }], { round, by: caller.name, via });
        await book.remark([studentId], {
          touch: true,
          edit: (each) => ({ ...movedBy('attempt', each), isWithdrawn: undefined }),
        });
        return { number: student.attempts.length + 1 };
      });
      return (await attemptIn(book, studentId, number)).summary;
    });
  }

  /** Grades one student or all again, without the verdicts that were kept. */
  async regrade(id: string, studentId?: string): Promise<void> {
    const { books } = this.shared;
    if (studentId !== undefined) await books.read(id, (book) => book.student(studentId, []));
    const ids = studentId === undefined ? (await books.members(id)).map((member) => member.id) : [studentId];
    await this.queueAgain(id, ids, { forget: true });
  }

  /** For those whom another grader has graded, or one that was at fault. */
  async regradeUnless(id: string, grader: string): Promise<void> {
    const { books } = this.shared;
    const ids = (await books.members(id)).map((member) => member.id);
    const outdated = await books.readEach(id, ids, async (book, some) => {
      const students = await book.students(some, []);
      return some.filter((each) => {
        const student = students.get(each);
        const attempt = student && attemptThatCounts(student);
        return attempt && !attempt.isQueued && attempt.grader !== grader;
      });
    });
    await this.queueAgain(id, outdated, { forget: false });
  }

  private queueAgain(id: string, ids: readonly string[], { forget }: { forget: boolean }): Promise<void> {
    return this.shared.books.changeEach(id, ids, async (book, some) => {
      const students = [...(await book.students(some, [])).values()].filter((each) => some.includes(each.id));
      const attemptIds = students.flatMap((student) => attemptThatCounts(student)?.id ?? []);
      if (forget) await book.rows.students.updateDocuments(attemptIds, { verdicts: packed([]) });
      await book.rows.students.queueAgain(attemptIds, ids.length === 1 ? TURNS.oneStudent : TURNS.wholeClass);
      await book.remark(some, { edit: (student) => movedBy('regrade', student) });
    });
  }
}

async function attemptIn(book: Book, studentId: string, number: number): Promise<KeptAttempt> {
  const attempt = (await book.student(studentId, [])).student.attempts.find((each) => each.number === number);
  if (attempt) return attempt;
  throw new Problem('attempt-not-found', 'The student has no such attempt. They are numbered from 1.');
}

async function gradedIn(
  book: Book,
  { id }: KeptAttempt,
): Promise<{ report: AttemptReport; sources: SourceFile[] } | undefined> {
  const { report, sources } = (await book.rows.students.documents([id], ['report', 'sources'])).get(id) ?? {};
  return report && sources
    ? { report: unpacked<AttemptReport>(report), sources: unpacked<SourceFile[]>(sources) }
    : undefined;
}
