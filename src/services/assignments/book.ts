import type { AttemptSummary } from '../../contract/assignments';
import type { StudentRow } from '../../contract/marking';
import type { Work } from '../../course/record/arrival';
import { partnerIdOf } from '../../course/record/decisions';
import { standingOf, type Standing } from '../../course/record/standing';
import { attemptThatCounts, workOf, type DecisionBody, type StudentState } from '../../course/record/studentRecord';
import type { Rubric } from '../../course/rubric/rubric';
import type { AssignmentRows } from '../../storage/assignmentRows';
import { UNLISTED, type StudentRows } from '../../storage/studentRows';
import type { HashedRequest } from '../games/idempotency';
import { keyReused, Problem } from '../problem';
import { digest, newId } from '../secrets';
import { recordOf, rubricOf, TURNS, type Details, type KeptStudent } from './stored';
import { rowOf, storedRow } from './studentViews';

export type Parts = Parameters<StudentRows['load']>[1];

export interface Remarking {
  /** Changes a student's state first. It is not asked about those who only share their work. */
  readonly edit?: (student: KeptStudent) => Partial<StudentState>;
  /** Whether they count as changed even if their rows in the list do not. */
  readonly touch?: boolean;
}

export interface NewDecisionRow {
  readonly id: string;
  readonly studentId: string;
  readonly by: string;
  readonly body: DecisionBody;
  /** The present one if absent. */
  readonly version?: number;
}

/** One assignment, open for one read or one transaction. Whatever changes a student ends with `remark`. */
export class Book {
  constructor(readonly rows: AssignmentRows) {}

  get version(): number {
    return this.rows.assignment.version;
  }

  get rubric(): Rubric {
    return rubricOf(this.rows.assignment);
  }

  get details(): Details {
    return JSON.parse(this.rows.assignment.details) as Details;
  }

  async updateDetails(changes: Details): Promise<void> {
    await this.rows.update({ details: JSON.stringify({ ...this.details, ...changes }) });
  }

  /** Calls for everyone to be placed and marked anew, which outlasts this process. */
  async unsettle(): Promise<void> {
    await this.rows.update({ unsettled: this.version });
  }

  async isReady(): Promise<boolean> {
    return this.rows.assignment.unsettled === 0 && !(await this.rows.students.isAnyGrading());
  }

  /** By id, with the partners whose work they share. */
  async students(ids: readonly string[], parts?: Parts): Promise<Map<string, KeptStudent>> {
    const load = async (some: readonly string[]): Promise<KeptStudent[]> =>
      (await this.rows.students.load(some.filter(isStorable), parts)).map((stored) => recordOf(stored, this.rubric));
    const asked = await load(ids);
    const partners = await load(asked.flatMap((each) => partnerIdOf(each) ?? []).filter((id) => !ids.includes(id)));
    return new Map([...asked, ...partners].map((student) => [student.id, student]));
  }

  async student(id: string, parts?: Parts): Promise<{ student: KeptStudent; partner?: KeptStudent }> {
    const found = await this.students([id], parts);
    const student = listedIn(found, id);
    return { student, partner: partnerIn(found, student) };
  }

  /** Marks these students anew, and those who share their work. Answers with the rows of those who are listed. */
  async remark(ids: readonly string[], { edit, touch = false }: Remarking = {}): Promise<StudentRow[]> {
    if (ids.length === 0) return [];
    const all = [...new Set([...ids, ...(await this.rows.students.sharingWith(ids))])];
    const found = await this.students(all);
    for (const student of edit ? ids.flatMap((id) => found.get(id) ?? []) : []) {
      const state = JSON.stringify({ ...student.state, ...edit?.(student) });
      found.set(student.id, { ...recordOf({ ...student.stored, state }, this.rubric), stored: student.stored });
    }
    const students = all.flatMap((id) => found.get(id) ?? []);
    // Their reports are from another rubric.
    const ungraded = students.flatMap((each) => (each.report ? [] : (attemptThatCounts(each) ?? [])));
    const toQueue = ungraded.filter(({ isQueued }) => !isQueued).map(({ id }) => id);
    await this.rows.students.queueAgain(toQueue, TURNS.wholeClass);
    const rows: StudentRow[] = [];
    for (const student of students) rows.push(...(await this.save(student, partnerIn(found, student), touch)));
    return rows;
  }

  /** The caller then marks their students anew. */
  async addAttempts(
    attempts: readonly { student: Pick<KeptStudent, 'id' | 'attempts'>; work: Work; late: boolean }[],
    arrival: Pick<AttemptSummary, 'round' | 'by' | 'via'>,
  ): Promise<void> {
    const at = new Date().toISOString();
    const added = attempts.map(({ student, work: { fingerprint, files }, late }) => {
      const number = student.attempts.length + 1;
      const summary = JSON.stringify({ number, at, ...arrival, late });
      return { id: newId(), studentId: student.id, number, fingerprint, files, arrival: summary };
    });
    await this.rows.students.addAttempts(added, arrival.via === 'download' ? TURNS.wholeClass : TURNS.oneStudent);
  }

  async addDecisions(decisions: readonly NewDecisionRow[]): Promise<void> {
    const at = BigInt(Date.now());
    await this.rows.students.addDecisions(
      decisions.map(({ body, version = this.version, ...row }, position) => ({
        ...row,
        position,
        version,
        at,
        content: JSON.stringify(body),
      })),
    );
  }

  /** What the first request with this key was answered with, if there was one. */
  async replay<Answer>(claim: HashedRequest | undefined): Promise<Answer | undefined> {
    const receipt = claim && (await this.rows.receipt(claim.keyHash));
    if (!receipt) return undefined;
    if (receipt.requestHash !== claim.requestHash) throw keyReused();
    return JSON.parse(receipt.answer) as Answer;
  }

  /** Does `work`, unless a request with this key has. */
  async once<Answer>(claim: HashedRequest | undefined, work: () => Promise<Answer>): Promise<Answer> {
    const earlier = await this.replay<Answer>(claim);
    if (earlier !== undefined) return earlier;
    const answer = await work();
    if (claim) await this.rows.addReceipt({ ...claim, answer: JSON.stringify(answer) });
    return answer;
  }

  private async save(student: KeptStudent, partner: KeptStudent | undefined, touch: boolean): Promise<StudentRow[]> {
    const { stored } = student;
    const { rubricSince } = this.rows.assignment;
    const standing = standingOf(student, this.rubric, partner);
    const { isActive, isGrading } = standing;
    const isNewRubric = (student.state.rubricSince ?? rubricSince) !== rubricSince;
    const feedback = isGrading ? student.state.feedback : feedbackHash(standing, student, partner ?? student);
    const state = { ...student.state, ...(isNewRubric && movedBy('rubric', student)), rubricSince, isActive, feedback };
    const shown = rowOf({ ...student, state }, standing, partner);
    const isListed = isActive || state.isAdded === true || state.placement !== undefined;
    const [row, status] = [JSON.stringify(shown), isListed ? shown.status : UNLISTED];
    const version = touch || row !== stored.row || status !== stored.status ? this.version : stored.version;
    const text = JSON.stringify(state);
    if (version !== stored.version || row !== stored.row || text !== stored.state) {
      const markedIn = feedback === student.state.feedback ? stored.markedIn : this.version;
      const summary = { status, reasons: shown.reasons.length, partnerId: partner?.id ?? null };
      await this.rows.students.update(student.id, { ...summary, state: text, row, version, markedIn });
    }
    return isListed ? [{ ...shown, version }] : [];
  }
}

export function listedIn(students: ReadonlyMap<string, KeptStudent>, id: string): KeptStudent {
  const student = students.get(id);
  if (student && student.stored.status !== UNLISTED) return student;
  throw new Problem(
    'student-not-found',
    `The assignment has no student ${JSON.stringify(id.slice(0, 100))}. Use an "id" from its list of students.`,
  );
}

export function partnerIn(students: ReadonlyMap<string, KeptStudent>, student: KeptStudent): KeptStudent | undefined {
  return students.get(partnerIdOf(student) ?? '');
}

/** Notes the mark that a student has now, to show later if it has moved. */
export function movedBy(
  by: NonNullable<StudentState['before']>['by'],
  { stored, state }: KeptStudent,
): Partial<StudentState> {
  if (stored.status === UNLISTED || stored.status === 'missing') return { before: undefined };
  if (stored.status === 'grading') return { before: state.before && { ...state.before, by } };
  return { before: { from: storedRow(stored).standing.text, by } };
}

/** PostgreSQL refuses even to look for a NUL. */
function isStorable(id: string): boolean {
  return !id.includes('\0');
}

function feedbackHash({ marked, comments }: Standing, { state }: KeptStudent, author: KeptStudent): string {
  const results = marked.results.map(({ outcome, earned, override }) => [outcome, earned, override]);
  return digest(JSON.stringify([marked.mark, results, comments, workOf(author), state.placement?.rows]));
}
