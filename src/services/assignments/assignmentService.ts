import { setImmediate } from 'node:timers/promises';
import type {
  AssignmentList,
  AssignmentSummary,
  AssignmentView,
  NewAssignment,
  RoundView,
  Tally,
} from '../../contract/assignments';
import type { Lab } from '../../contract/handIns';
import type { SentFile } from '../../course/downloads/openGiven';
import { markWords, maxPointsOf, type Rubric } from '../../course/rubric/rubric';
import { rubricText } from '../../course/rubric/rubricText';
import type { AssignmentRecord } from '../../storage/assignmentStore';
import { Conflict } from '../../storage/database';
import { scrubIfPossible } from '../../storage/scrubIfPossible';
import type { Space } from '../../storage/space';
import type { StorageBudget } from '../budget/storageBudget';
import { keyReused, Problem } from '../problem';
import { newId } from '../secrets';
import type { Waiters, Waiting } from '../waiters';
import type { Book } from './book';
import { claimBy, type Books, type Caller, type Progress } from './books';
import { MAX_STUDENTS, requireAtMost, STUDENT_BYTES } from './limits';
import type { SheetFile } from './paperwork';
import { refusingAsRequest } from './refusals';
import { sheetIn, type Paperwork, type Settler } from './settler';
import { rubricOf, type Details, type SheetDetails } from './stored';

const DEFAULT_LIMIT = 100;

/** What is left out stays as it is, and null takes it away. */
export interface SetUp {
  readonly title?: string;
  readonly rubric?: string | null;
  readonly sheet?: SheetFile | null;
}

export interface Shared {
  readonly books: Books;
  readonly settler: Settler;
  readonly paperwork: Paperwork;
  readonly polls: Waiters<Progress>;
  readonly budget: Pick<StorageBudget, 'admit' | 'admitMove' | 'measure'>;
  readonly space: Space;
  /** Rejects a rubric with a test that is not Java. */
  requireSoundTests(rubric: Rubric): Promise<void>;
}

/** An assignment as a whole: its making, its rubric and sheet, and its end. */
export class AssignmentService {
  constructor(private readonly shared: Shared) {}

  async create(given: NewAssignment, caller: Caller): Promise<AssignmentView> {
    const { books, budget } = this.shared;
    const { title, lab, rubric = null } = given;
    await refusingAsRequest(() => this.shared.requireSoundTests(rubricOf({ lab, rubric })));
    const claim = claimBy(caller, given);
    const make = async (): Promise<string> => {
      const earlier = claim && (await books.store.withKey(claim.keyHash));
      if (earlier && earlier.requestHash !== claim.requestHash) throw keyReused();
      if (earlier) return earlier.id;
      budget.admit(caller.client, STUDENT_BYTES + (rubric?.length ?? 0));
      const id = newId();
      await books.store.create({ id, title, lab, rubric, keyHash: null, requestHash: null, ...claim });
      return id;
    };
    // Another instance may be taking the same retry.
    return this.view(
      await make().catch((error: unknown) => (error instanceof Conflict ? make() : Promise.reject(error as Error))),
    );
  }

  async list(cursor?: string, limit = DEFAULT_LIMIT): Promise<AssignmentList> {
    const found = await this.shared.books.store.list(cursor, limit + 1);
    return {
      assignments: found.slice(0, limit).map(summaryOf),
      next: found.length > limit ? found[limit - 1]?.id : undefined,
    };
  }

  /** Waits until it is ready or, with `after`, until it is past that version. */
  async get(id: string, waiting: Waiting, after?: number): Promise<AssignmentView> {
    const { books, polls } = this.shared;
    const isOver = ({ isReady, version }: Progress): boolean => (after === undefined ? isReady : version > after);
    if (waiting.wait && !isOver(await books.progress(id))) await polls.wait(id, waiting, isOver);
    return this.view(id);
  }

  view(id: string): Promise<AssignmentView> {
    return this.shared.books.read(id, viewOf);
  }

  /** Of several columns, the one that was taken last time is the default, or else the one with the assignment's title. */
  async setSheet(
    id: string,
    { name: file, bytes }: SentFile,
    asked: string | undefined,
    caller: Caller,
  ): Promise<AssignmentView> {
    const { title, sheet } = await this.view(id);
    const withColumn = (column?: string): Promise<AssignmentView> =>
      this.setUp(id, { sheet: { file, bytes, asked: column } }, caller);
    if (asked !== undefined || sheet?.platform === 'Canvas') return withColumn(asked ?? sheet?.column);
    return withColumn().catch((error: unknown) => {
      if (!(error instanceof Problem) || error.code !== 'invalid-request') throw error;
      // Once the title has picked a column, a fault in that column is the cause to name.
      return withColumn(title).catch((fault: Problem) =>
        Promise.reject(error.choices && !fault.choices ? fault : error),
      );
    });
  }

  /** Answers once everyone is marked anew, or waits for the grader. */
  async setUp(id: string, setUp: SetUp, caller: Caller): Promise<AssignmentView> {
    await this.shared.settler.after(id, () => this.store(id, setUp, caller));
    return this.view(id);
  }

  /** For one that a launch has made. The rubric goes back to the lab's default. */
  async setLab(id: string, lab: Lab): Promise<AssignmentView> {
    const { books, settler } = this.shared;
    await settler.after(id, () =>
      books.change(id, async (book) => {
        if (lab === book.rubric.lab) return;
        const { all, missing } = await tallyOf(book);
        if (all > missing)
          throw new Problem('other-assignment', 'The lab cannot change once there is work. Make a new assignment.');
        await book.rows.update({ lab, rubric: null, rubricSince: book.version });
        await book.unsettle();
      }),
    );
    return this.view(id);
  }

  async erase(id: string): Promise<void> {
    await this.view(id);
    await this.remove(id);
    await scrubIfPossible(this.shared.space);
    await this.shared.budget.measure();
  }

  /** Those with no change since then, and those whose erasure was cut off. */
  async eraseAll({ before }: { before: number }, { stopping }: { stopping?: AbortSignal }): Promise<number> {
    const ids = await this.shared.books.store.unchangedSince(before);
    for (const id of ids) await this.remove(id, stopping);
    if (ids.length > 0) await scrubIfPossible(this.shared.space);
    return ids.length;
  }

  private remove(id: string, stopping?: AbortSignal): Promise<void> {
    const { books, space } = this.shared;
    return space.reclaiming(async () => {
      await books.store.hide(id);
      while (await books.store.deleteSlice(id)) await setImmediate(undefined, { signal: stopping });
    });
  }

  private async store(id: string, setUp: SetUp, { client }: Caller): Promise<void> {
    const { books, paperwork, budget } = this.shared;
    const before = await books.read(id, async (book) => ({
      ...book.rows.assignment,
      sheet: await sheetIn(book),
      isHandedBack: (await book.rows.rounds()).some(({ handedBack }) => handedBack !== null),
    }));
    const { title = before.title, rubric: text = before.rubric, sheet = before.sheet } = setUp;
    const rubric = await refusingAsRequest(() => rubricOf({ lab: before.lab, rubric: text }));
    if (text !== before.rubric) await refusingAsRequest(() => this.shared.requireSoundTests(rubric));
    // Until marks have been handed back, the earlier sheet may be the wrong one.
    const earlier = before.isHandedBack && sheet !== before.sheet ? before.sheet : undefined;
    const described = sheet ? await paperwork.run('describeSheet', { sheet, rubric, earlier }) : undefined;
    requireAtMost(MAX_STUDENTS, described?.students ?? 0, 'students in an assignment');
    const isNewSheet = !isSameSheet(described, before.sheet);
    const newRows = Math.max(0, (described?.students ?? 0) - (before.sheet?.students ?? 0));
    if (isNewSheet && sheet) budget.admit(client, sheet.bytes.length + newRows * STUDENT_BYTES);
    await books.change(id, async (book) => {
      const isNewRubric = text !== before.rubric;
      requireSameSetUp(book, before);
      if (described) requireNoCourse(book.details);
      requireOnePlatform(book.details.platform, described);
      await book.rows.update({ title, ...(isNewRubric && { rubric: text, rubricSince: book.version }) });
      if (isNewSheet) await book.rows.replaceSheet(sheet?.bytes);
      if (!isNewSheet && !isNewRubric) return;
      await book.updateDetails({ sheet: described, ...(isNewSheet && { sheetSince: book.version }) });
      await book.unsettle();
    });
  }
}

/** One that has lost an erased student's rows still has its hash. */
function isSameSheet(a: SheetDetails | undefined, b: SheetDetails | undefined): boolean {
  return a?.hash === b?.hash && a?.column === b?.column && a?.students === b?.students;
}

/** For a change that was prepared outside its transaction. */
export function requireSameSetUp({ rows, details }: Book, before: { rubricSince: number; sheet?: SheetDetails }): void {
  if (rows.assignment.rubricSince === before.rubricSince && isSameSheet(details.sheet, before.sheet)) return;
  throw new Problem(
    'stale-version',
    'Someone else has just changed the rubric or the sheet. Read it, then send yours again.',
  );
}

/** Files number the students otherwise than launches do, so one's mark could go to another. */
export function requireNoCourse({ course }: Details): void {
  if (course === undefined) return;
  throw new Problem(
    'other-assignment',
    `This assignment gets its students and their work from the course ${course}. Use another for a sheet or a download.`,
  );
}

export function requireOnePlatform(
  download: string | undefined,
  sheet: Pick<SheetDetails, 'platform' | 'file'> | undefined,
): void {
  if (!sheet || (download !== 'Canvas' && download !== 'Moodle') || download === sheet.platform) return;
  throw new Problem(
    'invalid-request',
    `The download is from ${download}, but ${sheet.file} is from ${sheet.platform}.`,
  );
}

function summaryOf({ id, title, lab, createdAt }: Pick<AssignmentRecord, keyof AssignmentSummary>): AssignmentSummary {
  return { id, title, lab: lab as Lab, createdAt: new Date(Number(createdAt)).toISOString() };
}

export async function tallyOf({ rows }: Book): Promise<Tally & { all: number }> {
  const groups = await rows.students.tally();
  const sum = (fits: (group: (typeof groups)[number]) => boolean): number =>
    groups.filter(fits).reduce((total, { count }) => total + count, 0);
  const of = (status: string): number => sum((group) => group.status === status);
  const [grading, marked, undecided, missing] = [of('grading'), of('marked'), of('undecided'), of('missing')];
  const all = grading + marked + undecided + missing;
  return { grading, marked, undecided, missing, needsLook: sum(({ reasons }) => reasons > 0), all };
}

async function viewOf(book: Book): Promise<AssignmentView> {
  const { rubric, details, version, rows } = book;
  const { all, ...tally } = await tallyOf(book);
  const { sheet } = details;
  return {
    ...summaryOf(rows.assignment),
    version,
    status: tally.grading > 0 || rows.assignment.unsettled > 0 ? 'grading' : 'ready',
    progress: tally.grading === 0 ? 1 : 1 - tally.grading / (all - tally.missing),
    tally,
    rubric: rows.assignment.rubric ?? rubricText(rubric.lab),
    requirements: rubric.requirements.map(({ name, counts, points, byHand }) => ({ name, counts, points, byHand })),
    maxPoints: maxPointsOf(rubric),
    markWords: markWords(rubric),
    platform: details.platform,
    course: details.course,
    sheet: sheet && {
      platform: sheet.platform,
      column: sheet.column,
      students: sheet.students,
      warnings: sheet.warnings,
    },
    rounds: (await rows.rounds()).map(({ summary }) => JSON.parse(summary) as RoundView),
  };
}
