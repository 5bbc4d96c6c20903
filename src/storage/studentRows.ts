import type { Attempt, AttemptDocument, Decision, Student } from '../generated/sqlite/client';
import { groupBy } from '../support/groupBy';
import type { Client } from './database';
import { UNFINISHED } from './jobQueue';

type Own<Row> = Omit<Row, 'assignmentId'>;
type Part = Exclude<keyof AttemptDocument, 'attemptId'>;

const ATTEMPT = {
  id: true,
  studentId: true,
  number: true,
  fingerprint: true,
  arrival: true,
  status: true,
  result: true,
};

export type StoredAttempt = Pick<Attempt, keyof typeof ATTEMPT>;
export type StoredDecision = Own<Decision>;
export type StoredDocument = Partial<AttemptDocument>;
export type ListedStudent = Pick<Student, 'id' | 'version' | 'row'>;

export interface StoredStudent extends Own<Student> {
  /** Oldest first, as are the decisions. */
  readonly attempts: readonly StoredAttempt[];
  readonly decisions: readonly StoredDecision[];
  /** Of the latest attempt. */
  readonly document?: StoredDocument;
}

/** The status of one who is kept, but has neither work that counts nor a row in the sheet. */
export const UNLISTED = 'unlisted';

/** One assignment's students, with their attempts and decisions. Pages go by id, from the one that follows `after`. */
export class StudentRows {
  private readonly own: { assignmentId: string };

  constructor(
    private readonly client: Client,
    assignmentId: string,
  ) {
    this.own = { assignmentId };
  }

  async load(ids: readonly string[], parts: readonly Part[] = ['report']): Promise<StoredStudent[]> {
    if (ids.length === 0) return [];
    return this.completed(await this.client.student.findMany({ where: { ...this.own, id: { in: [...ids] } } }), parts);
  }

  async loadListed(
    after: string | undefined,
    take: number,
    parts: readonly Part[] = ['report'],
  ): Promise<StoredStudent[]> {
    const where = { ...this.own, id: { gt: after }, status: { not: UNLISTED } };
    return this.completed(await this.client.student.findMany({ where, orderBy: { id: 'asc' }, take }), parts);
  }

  /** By the attempt's id. */
  async documents(attemptIds: readonly string[], parts: readonly Part[]): Promise<Map<string, StoredDocument>> {
    if (attemptIds.length === 0 || parts.length === 0) return new Map();
    const select = { attemptId: true, ...Object.fromEntries(parts.map((part) => [part, true])) };
    const found = await this.client.attemptDocument.findMany({ where: { attemptId: { in: [...attemptIds] } }, select });
    return new Map(found.map((document) => [document.attemptId, document]));
  }

  states(after: string | undefined, take: number): Promise<Pick<Student, 'id' | 'state' | 'status' | 'markedIn'>[]> {
    const select = { id: true, state: true, status: true, markedIn: true };
    return this.client.student.findMany({
      where: { ...this.own, id: { gt: after } },
      select,
      orderBy: { id: 'asc' },
      take,
    });
  }

  /** Those who have changed since a version. */
  listed(since: number, after: string | undefined, take: number): Promise<ListedStudent[]> {
    const where = { ...this.own, id: { gt: after }, version: { gt: since }, status: { not: UNLISTED } };
    const select = { id: true, version: true, row: true };
    return this.client.student.findMany({ where, select, orderBy: { id: 'asc' }, take });
  }

  async tally(): Promise<{ status: string; reasons: number; count: number }[]> {
    const groups = await this.client.student.groupBy({ by: ['status', 'reasons'], where: this.own, _count: true });
    return groups.map(({ status, reasons, _count }) => ({ status, reasons, count: _count }));
  }

  async isAnyGrading(): Promise<boolean> {
    return (
      (await this.client.student.findFirst({ where: { ...this.own, status: 'grading' }, select: { id: true } })) !==
      null
    );
  }

  /** The ids of those who share the work of one of these. */
  async sharingWith(ids: readonly string[]): Promise<string[]> {
    const where = { ...this.own, partnerId: { in: [...ids] } };
    return (await this.client.student.findMany({ where, select: { id: true } })).map(({ id }) => id);
  }

  /** They are unlisted until they are marked. */
  async add(students: readonly Pick<Student, 'id' | 'state'>[]): Promise<void> {
    const blank = { ...this.own, version: 0, markedIn: 0, status: UNLISTED, reasons: 0, row: '' };
    if (students.length > 0)
      await this.client.student.createMany({ data: students.map((each) => ({ ...blank, ...each })) });
  }

  async update(id: string, data: Partial<Own<Student>>): Promise<void> {
    await this.client.student.updateMany({ where: { ...this.own, id }, data });
  }

  async delete(ids: readonly string[]): Promise<void> {
    if (ids.length > 0) await this.client.student.deleteMany({ where: { ...this.own, id: { in: [...ids] } } });
  }

  /** They are queued, and take the place in the queue of their students' earlier ones. */
  async addAttempts(
    attempts: readonly (Omit<StoredAttempt, 'status' | 'result'> & Pick<AttemptDocument, 'files'>)[],
    turn: number,
  ): Promise<void> {
    if (attempts.length === 0) return;
    await this.stopGrading(attempts.map(({ studentId }) => studentId));
    const job = { ...this.own, status: 'queued', progress: 0, leaseUntil: 0, turn };
    await this.client.attempt.createMany({ data: attempts.map(({ files, ...attempt }) => ({ ...job, ...attempt })) });
    await this.client.attemptDocument.createMany({ data: attempts.map(({ id, files }) => ({ attemptId: id, files })) });
  }

  async stopGrading(ids: readonly string[]): Promise<void> {
    const where = { ...this.own, studentId: { in: [...ids] }, status: UNFINISHED };
    await this.client.attempt.updateMany({ where, data: { status: 'failed', result: null } });
  }

  /** Whoever is grading one of them has lost it. */
  async queueAgain(attemptIds: readonly string[], turn: number): Promise<void> {
    const data = { status: 'queued', leaseUntil: 0, interruptions: 0, turn };
    if (attemptIds.length > 0) await this.client.attempt.updateMany({ where: { id: { in: [...attemptIds] } }, data });
  }

  async updateDocuments(attemptIds: readonly string[], data: Omit<StoredDocument, 'attemptId'>): Promise<void> {
    await this.client.attemptDocument.updateMany({ where: { attemptId: { in: [...attemptIds] } }, data });
  }

  /** The id of an attempt of anyone's that has the same Java, and is graded. */
  async gradedTwin(fingerprint: string): Promise<string | undefined> {
    const where = { ...this.own, fingerprint, result: { not: null } };
    return (await this.client.attempt.findFirst({ where, select: { id: true } }))?.id;
  }

  async addDecisions(decisions: readonly Omit<StoredDecision, 'undoneBy'>[]): Promise<void> {
    await this.client.decision.createMany({ data: decisions.map((decision) => ({ ...this.own, ...decision })) });
  }

  /** The latest first. */
  decisions(
    where: { id?: string; by?: string; undoneBy?: null; content?: { contains: string } },
    take?: number,
  ): Promise<StoredDecision[]> {
    return this.client.decision.findMany({ where: { ...this.own, ...where }, orderBy: { version: 'desc' }, take });
  }

  /** How many students each of these decisions is about. */
  async reachOf(decisionIds: readonly string[]): Promise<Map<string, number>> {
    if (decisionIds.length === 0) return new Map();
    const rows = await this.client.decision.groupBy({
      by: ['id', 'studentId'],
      where: { id: { in: [...decisionIds] } },
    });
    return new Map([...groupBy(rows, ({ id }) => id)].map(([id, students]) => [id, students.length]));
  }

  async reword({ id, position }: StoredDecision, content: string): Promise<void> {
    await this.client.decision.updateMany({ where: { ...this.own, id, position }, data: { content } });
  }

  async undo(id: string, undoneBy: string): Promise<void> {
    await this.client.decision.updateMany({ where: { ...this.own, id }, data: { undoneBy } });
  }

  private async completed(students: readonly Student[], parts: readonly Part[]): Promise<StoredStudent[]> {
    if (students.length === 0) return [];
    const { attempt, decision } = this.client;
    const where = { ...this.own, studentId: { in: students.map(({ id }) => id) } };
    const attempts = await attempt.findMany({ where, select: ATTEMPT, orderBy: { number: 'asc' } });
    const decisions = await decision.findMany({ where, orderBy: [{ version: 'asc' }, { position: 'asc' }] });
    const attemptsOf = groupBy(attempts, ({ studentId }) => studentId);
    const decisionsOf = groupBy(decisions, ({ studentId }) => studentId);
    const latest = [...attemptsOf.values()].flatMap((own) => own.at(-1)?.id ?? []);
    const documents = await this.documents(latest, parts);
    return students.map((each) => {
      const own = attemptsOf.get(each.id) ?? [];
      const document = documents.get(own.at(-1)?.id ?? '');
      return { ...each, attempts: own, decisions: decisionsOf.get(each.id) ?? [], document };
    });
  }
}
