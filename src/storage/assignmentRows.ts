import type { Assignment, AssignmentReceipt, Link, Round } from '../generated/sqlite/client';
import type { Client } from './database';
import { CourseRows } from './courseRows';
import { StudentRows } from './studentRows';

export const NOT_ERASED = { changedAt: { gt: 0 } };

export type RoundRecord = Round;

type Settings = Partial<Pick<Assignment, 'title' | 'lab' | 'rubric' | 'rubricSince' | 'unsettled' | 'details'>>;
type Own<Row> = Omit<Row, 'assignmentId'>;

/** One assignment's rows, for the length of one read or transaction. */
export class AssignmentRows {
  readonly students: StudentRows;
  readonly course: CourseRows;
  private readonly own: { assignmentId: string };

  private constructor(
    private readonly client: Client,
    readonly assignment: Assignment,
  ) {
    this.own = { assignmentId: assignment.id };
    this.students = new StudentRows(client, assignment.id);
    this.course = new CourseRows(client, assignment.id);
  }

  static async open(client: Client, id: string): Promise<AssignmentRows | undefined> {
    const found = await client.assignment.findUnique({ where: { id, ...NOT_ERASED } });
    return found ? new AssignmentRows(client, found) : undefined;
  }

  /** Raises its version. Other instances then wait for this transaction, and see all that it wrote. */
  static async lock(client: Client, id: string): Promise<AssignmentRows | undefined> {
    const data = { version: { increment: 1 }, changedAt: Date.now() };
    const [locked] = await client.assignment.updateManyAndReturn({ where: { id, ...NOT_ERASED }, data });
    return locked && new AssignmentRows(client, locked);
  }

  async update(data: Settings): Promise<void> {
    await this.client.assignment.updateMany({ where: { id: this.assignment.id }, data });
    Object.assign(this.assignment, data);
  }

  async sheet(): Promise<Uint8Array | undefined> {
    return (await this.client.sheet.findUnique({ where: this.own }))?.bytes;
  }

  async replaceSheet(bytes: Uint8Array | undefined): Promise<void> {
    await this.client.sheet.deleteMany({ where: this.own });
    if (bytes) await this.client.sheet.createMany({ data: { ...this.own, bytes: new Uint8Array(bytes) } });
  }

  /** Oldest first. */
  rounds(): Promise<Round[]> {
    return this.client.round.findMany({ where: this.own, orderBy: { number: 'asc' } });
  }

  async addRound(number: number, summary: string): Promise<void> {
    await this.client.round.createMany({ data: { ...this.own, number, summary, version: this.assignment.version } });
  }

  async rewordRound(number: number, summary: string): Promise<void> {
    await this.client.round.updateMany({ where: { ...this.own, number }, data: { summary } });
  }

  /** Only the first time counts. */
  async noteHandedBack(number: number, version: number): Promise<void> {
    await this.client.round.updateMany({
      where: { ...this.own, number, handedBack: null },
      data: { handedBack: version },
    });
  }

  /** Oldest first, without those that launches made. */
  links(): Promise<Link[]> {
    return this.client.link.findMany({ where: { ...this.own, launchedBy: null }, orderBy: { id: 'asc' } });
  }

  /** Removes those that have expired, and answers with how many there then are. */
  async addLink(link: Own<Link>): Promise<number> {
    await this.client.link.deleteMany({ where: { ...this.own, expiresAt: { lte: Date.now() } } });
    await this.client.link.createMany({ data: { ...this.own, ...link } });
    return this.client.link.count({ where: this.own });
  }

  async deleteLinks(which: { id: string } | { studentId: string }): Promise<number> {
    return (await this.client.link.deleteMany({ where: { ...this.own, ...which } })).count;
  }

  /** Of the links that one person's launches made, removes all but the latest few. */
  async keepLaunches(launchedBy: string, latest: number): Promise<void> {
    const where = { ...this.own, launchedBy };
    const newest = await this.client.link.findFirst({ where, orderBy: { id: 'desc' }, skip: latest });
    if (newest) await this.client.link.deleteMany({ where: { ...where, id: { lte: newest.id } } });
  }

  async deleteChecks(owner: string): Promise<void> {
    await this.client.handIn.deleteMany({ where: { ...this.own, owner } });
  }

  receipt(keyHash: string): Promise<AssignmentReceipt | null> {
    return this.client.assignmentReceipt.findUnique({ where: { assignmentId_keyHash: { ...this.own, keyHash } } });
  }

  async addReceipt(receipt: Own<AssignmentReceipt>): Promise<void> {
    await this.client.assignmentReceipt.createMany({ data: { ...this.own, ...receipt } });
  }
}
