import { setTimeout as sleep } from 'node:timers/promises';
import { withComments } from '../../course/record/classMarking';
import { standingOf } from '../../course/record/standing';
import { attemptThatCounts } from '../../course/record/studentRecord';
import type { CourseRecord, ScoredStudent } from '../../storage/courseRows';
import type { Book } from '../assignments/book';
import type { Books } from '../assignments/books';
import { Problem } from '../problem';
import { PlatformFault } from './platformCalls';
import type { PlatformClient } from './platformClient';
import { scoreMessage, scoreOf } from './score';
import { isForced, sendingOf, sendingState, type Sending } from './sentMarks';

/** Moodle counts in whole seconds, and refuses a score that is no later than the last. */
const GAP_MS = 2000;
/** Moodle answers 500 for a grade that is locked. */
const MOST_ERRORS = 8;
/** Of full marks. Gradebooks round. */
const SAME_WITHIN = 0.0005;

/** A score that is about to be posted. */
interface Outgoing {
  readonly message: object;
  readonly share: number;
  /** What is to be remembered once it has arrived. */
  readonly arrival: Sending;
  /** Whether the gradebook should show something else afterwards. */
  readonly isChange: boolean;
}

/** The assignment changed under a run, which is to begin again. As a `Problem`, it can end a transaction. */
export class Overtaken extends Problem {
  constructor() {
    super('stale-version', 'The assignment has changed.');
  }
}

/** Sends marks to one column of a gradebook, one student at a time. */
export class MarkSender {
  constructor(
    private readonly books: Books,
    private readonly client: PlatformClient,
    private readonly course: CourseRecord & { readonly columnUrl: string },
    private readonly signal: AbortSignal,
  ) {}

  /** Notes that it arrived or was refused, or else fails with what kept it from either. */
  async send(student: ScoredStudent): Promise<void> {
    const { id } = student;
    const { at = 0, errors = 0 } = sendingOf(student);
    await sleep(Math.min(Math.max(0, at + GAP_MS - Date.now()), GAP_MS), undefined, { signal: this.signal });
    const before = await this.shown(id);
    const outgoing = await this.change(id, (book, now) => this.prepare(book, now, before));
    if (!outgoing) return;
    const { message, share, arrival, isChange } = outgoing;
    const refuse = (refusal: string): Promise<void> =>
      this.note(id, { markedIn: arrival.markedIn, sentIn: arrival.sentIn, refusal, errors: 0 });
    try {
      await this.client.postScore(this.course.columnUrl, message, this.signal);
    } catch (fault) {
      if (!(fault instanceof PlatformFault)) throw fault;
      const isError = fault.status === 500;
      // A 404 is about the column.
      if ((fault.isRefusal && fault.status !== 404) || (isError && errors + 1 >= MOST_ERRORS))
        return refuse(fault.message);
      await this.note(id, { errors: errors + Number(isError) });
      throw fault;
    }
    // Moodle accepts a score for a grade that a teacher has overridden, and goes on showing the teacher's.
    const after = await this.shown(id);
    if (after !== undefined && isChange && isSame(after, before) && !isSame(after, share))
      return refuse(`The gradebook took the mark, but still shows ${percent(after)}. Is it overridden there?`);
    await this.note(id, { ...arrival, refusal: undefined, errors: 0, ours: [share, after ?? share] });
  }

  /** The mark is read and given its time with the assignment locked, so a later mark always has a later time. */
  private async prepare(book: Book, scored: ScoredStudent, shown: number | undefined): Promise<Outgoing | undefined> {
    const course = await book.rows.course.find();
    if (book.rows.assignment.unsettled > 0) throw new Overtaken();
    if (!course || sendingState(scored, course) !== 'waiting') return undefined;
    const { student, partner } = await book.student(scored.id);
    const marked = withComments(standingOf(student, book.rubric, partner));
    if (marked.mark.status !== 'marked') return undefined;

    const sending = sendingOf(scored);
    const { ours = [] } = sending;
    const score = scoreOf(marked.mark, book.rubric);
    const share = score.scoreGiven / score.scoreMaximum;
    const ending = { markedIn: scored.markedIn, sentIn: book.version };
    const isForeign = shown !== undefined && ![share, ...ours].some((each) => isSame(each, shown));
    if (isForeign && !isForced(scored)) {
      const refusal = `The gradebook has ${percent(shown)}, which was not sent from here, so it was left.`;
      await save(book, scored, { ...ending, refusal });
      return undefined;
    }
    const at = Math.max(Date.now(), (sending.at ?? 0) + 1);
    // First, so that it is known for ours even if the service dies before the answer.
    await save(book, scored, { at, ours: [...new Set([...ours, share])] });
    const attempt = attemptThatCounts(partner ?? student)?.summary;
    // With no work, each requirement would be listed as undecided under the teacher's mark.
    const results = attempt || !marked.mark.override ? marked.results : [];
    const message = scoreMessage({ ...marked, results }, score, {
      at,
      handedInAt: attempt?.at,
      isNewAttempt: attempt !== undefined && attempt.number !== sending.attempt,
      yields: sending.arrived === undefined && !isForced(scored),
    });
    const arrival = { ...ending, arrived: marked.mark.text, attempt: attempt?.number };
    return { message, share, arrival, isChange: isForeign || !isSame(share, ours[0]) };
  }

  /** Undefined also if the platform will not tell. */
  private async shown(studentId: string): Promise<number | undefined> {
    if (!this.course.readsColumn) return undefined;
    return this.client.share(this.course.columnUrl, studentId, this.signal).catch((fault: unknown) => {
      if (fault instanceof PlatformFault && fault.isRefusal) return undefined;
      throw fault;
    });
  }

  private async note(studentId: string, changes: Sending): Promise<void> {
    await this.change(studentId, (book, student) =>
      save(book, student, { ...changes, at: Math.max(Date.now(), sendingOf(student).at ?? 0) }),
    );
  }

  /** Does nothing for a student who has been erased. */
  private change<T>(
    studentId: string,
    work: (book: Book, student: ScoredStudent) => Promise<T>,
  ): Promise<T | undefined> {
    return this.books.change(this.course.id, async (book) => {
      if ((await book.rows.course.find())?.columnUrl !== this.course.columnUrl) throw new Overtaken();
      const student = await book.rows.course.student(studentId);
      return student ? work(book, student) : undefined;
    });
  }
}

export function save({ rows }: Book, student: ScoredStudent, changes: Sending): Promise<void> {
  return rows.course.saveScore(student.id, JSON.stringify({ ...sendingOf(student), ...changes }));
}

function isSame(a: number, b: number | undefined): boolean {
  return b !== undefined && Math.abs(a - b) < SAME_WITHIN;
}

function percent(share: number): string {
  return `${Math.round(share * 1000) / 10}%`;
}
