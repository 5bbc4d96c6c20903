import type { LtiCourse, Student } from '../generated/sqlite/client';
import type { Client } from './database';
import { UNLISTED } from './studentRows';

export type CourseRecord = LtiCourse;
export type CourseLink = Pick<LtiCourse, 'linkId' | 'linkTitle' | 'columnUrl' | 'readsColumn'>;
export type ScoredStudent = Pick<Student, 'id' | 'status' | 'reasons' | 'version' | 'markedIn'> & {
  readonly score: { state: string } | null;
};

const SCORED = {
  id: true,
  status: true,
  reasons: true,
  version: true,
  markedIn: true,
  score: { select: { state: true } },
};

/** What ties one assignment to a course on a learning platform, and what has been sent there. */
export class CourseRows {
  constructor(
    private readonly client: Client,
    private readonly assignmentId: string,
  ) {}

  find(): Promise<LtiCourse | null> {
    return this.client.ltiCourse.findUnique({ where: { id: this.assignmentId } });
  }

  create(course: Pick<LtiCourse, 'platformId' | 'issuer' | 'contextId'> & CourseLink): Promise<LtiCourse> {
    const idle = { status: 'finished', progress: 0, leaseUntil: 0, failures: 0, dueAt: 0 };
    const unreleased = { automatic: false, releasedIn: 0, askedIn: 0, doneIn: 0 };
    return this.client.ltiCourse.create({ data: { id: this.assignmentId, ...idle, ...unreleased, ...course } });
  }

  async update(data: Partial<LtiCourse>): Promise<void> {
    await this.client.ltiCourse.updateMany({ where: { id: this.assignmentId }, data });
  }

  /** Calls for a run as soon as may be, with these changes. `version` is the assignment's. */
  ask(version: number, changes: Partial<LtiCourse> = {}): Promise<void> {
    return this.update({ ...changes, askedIn: version, dueAt: 0n });
  }

  /** Unless a launch has meanwhile asked for the roster from its start. */
  async turnRosterPage(done: string, next: string | null): Promise<void> {
    const where = { id: this.assignmentId, rosterUrl: done };
    await this.client.ltiCourse.updateMany({ where, data: { rosterUrl: next } });
  }

  /** Those with work or a mark who have changed since a version. Pages go by id, from the one that follows `after`. */
  students(since: number, after: string | undefined, take: number): Promise<ScoredStudent[]> {
    const where = {
      assignmentId: this.assignmentId,
      id: { gt: after },
      version: { gt: since },
      OR: [{ status: { notIn: [UNLISTED, 'missing'] } }, { score: { isNot: null } }],
    };
    return this.client.student.findMany({ where, select: SCORED, orderBy: { id: 'asc' }, take });
  }

  student(id: string): Promise<ScoredStudent | null> {
    return this.client.student.findFirst({ where: { assignmentId: this.assignmentId, id }, select: SCORED });
  }

  async saveScore(studentId: string, state: string): Promise<void> {
    const key = { assignmentId: this.assignmentId, studentId };
    await this.client.ltiScore.upsert({
      where: { assignmentId_studentId: key },
      create: { ...key, state },
      update: { state },
    });
  }

  async forgetScores(): Promise<void> {
    await this.client.ltiScore.deleteMany({ where: { assignmentId: this.assignmentId } });
  }
}
