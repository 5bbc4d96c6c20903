import type { Assignment, Link } from '../generated/sqlite/client';
import { AssignmentRows, NOT_ERASED } from './assignmentRows';
import type { Client, Database } from './database';
import { JobQueue, TO_CLAIM, UNFINISHED, type JobTable } from './jobQueue';

export type AssignmentRecord = Assignment;
export type LinkRecord = Link;
export type NewAssignmentRecord = Pick<Assignment, 'id' | 'title' | 'lab' | 'rubric' | 'keyHash' | 'requestHash'>;

/** So that live moves wait for no more than a moment. */
const DELETED_AT_ONCE = 50;

const BY_TURN: JobTable = {
  first: ({ attempt }, where) =>
    attempt.findFirst({ where, select: TO_CLAIM, orderBy: [{ turn: 'asc' }, { id: 'asc' }] }),
  update: ({ attempt }, change) => attempt.updateMany(change),
};

/** All assignments. What belongs to one of them is in `AssignmentRows`. */
export class AssignmentStore {
  /** Of attempts to grade. */
  readonly queue: JobQueue;

  constructor(
    private readonly database: Database,
    runner: string,
  ) {
    this.queue = new JobQueue(database, BY_TURN, runner);
  }

  /** Fails with `Conflict` if its key is taken. */
  async create(given: NewAssignmentRecord): Promise<void> {
    const now = Date.now();
    const data = { ...given, version: 0, rubricSince: 0, unsettled: 0, details: '{}', createdAt: now, changedAt: now };
    await this.database.run(({ assignment }) => assignment.create({ data }));
  }

  withKey(keyHash: string): Promise<Assignment | null> {
    return this.database.run(({ assignment }) => assignment.findUnique({ where: { keyHash } }));
  }

  /** Oldest first, from the one that follows the id `after`. */
  list(after: string | undefined, take: number): Promise<Pick<Assignment, 'id' | 'title' | 'lab' | 'createdAt'>[]> {
    const select = { id: true, title: true, lab: true, createdAt: true };
    const where = { ...NOT_ERASED, id: { gt: after } };
    return this.database.run(({ assignment }) => assignment.findMany({ where, select, orderBy: { id: 'asc' }, take }));
  }

  unsettledIds(): Promise<string[]> {
    return this.idsOf({ ...NOT_ERASED, unsettled: { gt: 0 } });
  }

  /** With those whose erasure was cut off. */
  unchangedSince(before: number): Promise<string[]> {
    return this.idsOf({ changedAt: { lt: before } });
  }

  /** `rows` is undefined if there is no such assignment. */
  read<T>(id: string, work: (rows: AssignmentRows | undefined) => Promise<T>): Promise<T> {
    return this.database.run(async (client) => work(await AssignmentRows.open(client, id)));
  }

  /** As `read`, in a transaction that has the assignment to itself. */
  change<T>(id: string, work: (rows: AssignmentRows | undefined) => Promise<T>): Promise<T> {
    return this.database.transaction(async (client) => work(await AssignmentRows.lock(client, id)));
  }

  /** Ends an attempt's job. `complete` runs in the same transaction, unless the job has been taken away. */
  finish(
    attempt: { id: string; assignmentId: string },
    result: object,
    complete: (rows: AssignmentRows) => Promise<void>,
  ): Promise<void> {
    return this.database.transaction(async (client) => {
      // The assignment before the attempt, as in every change, or the two would wait for each other.
      const rows = await AssignmentRows.lock(client, attempt.assignmentId);
      if ((await this.queue.finishIn(client, attempt.id, result)) && rows) await complete(rows);
    });
  }

  ownerOf(attemptId: string): Promise<{ assignmentId: string; studentId: string } | null> {
    const select = { assignmentId: true, studentId: true };
    return this.database.run(({ attempt }) => attempt.findUnique({ where: { id: attemptId }, select }));
  }

  async hasUngraded(): Promise<boolean> {
    const query = { where: { status: UNFINISHED }, select: { id: true } };
    return (await this.database.run(({ attempt }) => attempt.findFirst(query))) !== null;
  }

  findLink(tokenHash: string): Promise<Link | null> {
    return this.database.run(({ link }) => link.findUnique({ where: { tokenHash } }));
  }

  /** Hides it from every reader, until `deleteSlice` has removed it. */
  hide(id: string): Promise<void> {
    return this.database.transaction(async ({ assignment, link }) => {
      await assignment.updateMany({ where: { id }, data: { changedAt: 0, keyHash: null } });
      await link.deleteMany({ where: { assignmentId: id } });
    });
  }

  /** Returns whether more is left. */
  deleteSlice(assignmentId: string): Promise<boolean> {
    const slice = { where: { assignmentId }, limit: DELETED_AT_ONCE };
    return this.database.run(async ({ handIn, attempt, student, assignment }: Client) => {
      if ((await handIn.deleteMany(slice)).count > 0) return true;
      if ((await attempt.deleteMany(slice)).count > 0) return true;
      if ((await student.deleteMany(slice)).count > 0) return true;
      await assignment.deleteMany({ where: { id: assignmentId } });
      return false;
    });
  }

  private async idsOf(where: { changedAt: object; unsettled?: object }): Promise<string[]> {
    const found = await this.database.run(({ assignment }) => assignment.findMany({ where, select: { id: true } }));
    return found.map(({ id }) => id);
  }
}
