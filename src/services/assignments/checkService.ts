import type { AccessView, AttemptSummary } from '../../contract/assignments';
import type { HandInList, HandInView } from '../../contract/handIns';
import type { SentFile } from '../../course/downloads/openGiven';
import type { Actor } from '../accessControl';
import type { HandInService } from '../handIns/handInService';
import { invalidField, Problem } from '../problem';
import { digest } from '../secrets';
import type { Books, Caller } from './books';
import { ownerOf } from './stored';
import type { StudentService } from './studentService';

export interface CheckRequest {
  readonly files: readonly SentFile[];
  /** As typed. A student's own link has its own name. */
  readonly student?: string;
  readonly studentKey?: string;
}

/** A student's side of an assignment. A check is a hand-in under its rubric, and counts for no mark. */
export class CheckService {
  constructor(
    private readonly books: Books,
    private readonly students: StudentService,
    private readonly handIns: HandInService,
  ) {}

  async access(id: string, { role, name, studentId }: Actor): Promise<AccessView> {
    const { title, rubric } = await this.books.read(id, (book) => ({
      title: book.rows.assignment.title,
      rubric: book.rubric,
    }));
    const { open: takesChecks, keepsSource } = this.handIns.terms();
    const attempts = studentId === undefined ? undefined : await this.students.attempts(id, studentId);
    return {
      title,
      lab: rubric.lab,
      language: rubric.language,
      role,
      name,
      takesChecks,
      keepsSource,
      studentId,
      attempts,
    };
  }

  async check(
    id: string,
    { files, student, studentKey }: CheckRequest,
    actor: Actor,
    { client, token, key }: Caller,
  ): Promise<HandInView> {
    const rubric = await this.books.read(id, (book) => book.rubric);
    const isVerified = actor.studentId !== undefined;
    const check = { assignmentId: id, rubric, owner: ownerIn(id, actor, studentKey), isVerified };
    return this.handIns.create({ files, student: isVerified ? actor.name : student, check, client, token, key });
  }

  async checks(id: string, actor: Actor, studentKey?: string): Promise<HandInList> {
    await this.books.read(id, () => undefined);
    const owner = ownerIn(id, actor, studentKey);
    if (owner === undefined)
      throw invalidField('Student-Key', 'is required: it is the header that the checks were sent with');
    return this.handIns.checksOf(id, owner);
  }

  /** A marker may attach work to anyone, and a student hand in only as themselves. */
  handIn(
    id: string,
    studentId: string,
    files: readonly SentFile[],
    actor: Actor,
    caller: Caller,
  ): Promise<AttemptSummary> {
    if (actor.role !== 'student') return this.students.addAttempt(id, studentId, files, 'attached', caller);
    if (actor.studentId !== studentId) throw new Problem('forbidden', "Handing in needs that student's own link.");
    this.handIns.requireOpen();
    return this.students.addAttempt(id, studentId, files, 'student', caller);
  }
}

/** No key that a student makes up can stand for a student's id. */
function ownerIn(id: string, { studentId }: Actor, studentKey: string | undefined): string | undefined {
  return studentId === undefined ? studentKey && digest(`key ${studentKey}`) : ownerOf(id, studentId);
}
