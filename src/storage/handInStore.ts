import type { HandIn } from '../generated/sqlite/client';
import type { Database } from './database';
import { JobFailure, JobQueue, TO_CLAIM, UNFINISHED, type JobStatus, type JobTable } from './jobQueue';

export type DocumentKind = 'source' | 'report' | 'feedback' | 'translations';

export type HandInRecord = Omit<HandIn, 'runner' | 'leaseUntil' | 'progress' | 'interruptions'>;
export type NewHandIn = Omit<HandInRecord, 'status' | 'result' | 'createdAt'>;

export interface HandInFilter {
  readonly label?: string;
  readonly status?: JobStatus;
  /** Milliseconds since 1970. */
  readonly before?: number;
}

/** What the unfinished hand-ins mean for one more. */
export interface Crowd {
  readonly size: number;
  /** The round that is being graded. */
  readonly turn: number;
  /** The last round in which this sender has a hand-in, if there is one. */
  readonly sendersTurn: number | null;
  /** How many other senders have sent the very same files. */
  readonly twins: number;
}

export interface GradedDocuments {
  readonly summary: object;
  readonly report: string;
  readonly feedback: string;
  readonly translations: string;
}

const BY_TURN: JobTable = {
  first: ({ handIn }, where) =>
    handIn.findFirst({ where, select: TO_CLAIM, orderBy: [{ turn: 'asc' }, { id: 'asc' }] }),
  update: ({ handIn }, change) => handIn.updateMany(change),
};

export class HandInStore {
  readonly queue: JobQueue;

  constructor(
    private readonly database: Database,
    runner: string,
  ) {
    this.queue = new JobQueue(database, BY_TURN, runner);
  }

  crowd(sender: string, filesHash: string): Promise<Crowd> {
    return this.database.run(async ({ handIn }) => {
      const all = await handIn.aggregate({ where: { status: UNFINISHED }, _count: true });
      const queued = await handIn.aggregate({ where: { status: 'queued' }, _min: { turn: true } });
      const own = await handIn.aggregate({ where: { status: UNFINISHED, sender }, _max: { turn: true } });
      const twins = await handIn.groupBy({
        by: 'sender',
        where: { status: UNFINISHED, filesHash, sender: { not: sender } },
      });
      return { size: all._count, turn: queued._min.turn ?? 0, sendersTurn: own._max.turn, twins: twins.length };
    });
  }

  /** Fails with `Conflict` if its key is taken. */
  create(handIn: NewHandIn, source: string): Promise<HandInRecord> {
    return this.database.transaction(async (client) => {
      const data = { ...handIn, status: 'queued', progress: 0, leaseUntil: 0, createdAt: Date.now() };
      const created = await client.handIn.create({ data });
      await client.handInDocument.createMany({ data: { handInId: handIn.id, kind: 'source', text: source } });
      return created;
    });
  }

  find(where: { id: string } | { keyHash: string }): Promise<HandInRecord | null> {
    return this.database.run(({ handIn }) => handIn.findUnique({ where }));
  }

  async document(handInId: string, kind: DocumentKind): Promise<string | undefined> {
    const where = { handInId_kind: { handInId, kind } };
    return (await this.database.run(({ handInDocument }) => handInDocument.findUnique({ where })))?.text;
  }

  /** How many are to be taken before this one. */
  ahead({ id, turn }: HandInRecord): Promise<number> {
    const where = { status: 'queued', OR: [{ turn: { lt: turn } }, { turn, id: { lt: id } }] };
    return this.database.run(({ handIn }) => handIn.count({ where }));
  }

  async unfinishedIds(): Promise<string[]> {
    const query = { where: { status: UNFINISHED }, select: { id: true } };
    return (await this.database.run(({ handIn }) => handIn.findMany(query))).map(({ id }) => id);
  }

  /** The source goes in the transaction that brings the result. */
  finish(id: string, graded: GradedDocuments | JobFailure, keepSource: boolean): Promise<void> {
    return this.queue.finish(
      id,
      graded instanceof JobFailure ? graded : graded.summary,
      async ({ handIn, handInDocument }) => {
        await handIn.updateMany({ where: { id }, data: { sender: null } });
        if (!keepSource) await handInDocument.deleteMany({ where: { handInId: id } });
        if (graded instanceof JobFailure) return;
        const kinds = ['report', 'feedback', 'translations'] as const;
        const data = kinds.map((kind) => ({ handInId: id, kind, text: graded[kind] }));
        await handInDocument.createMany({ data });
      },
    );
  }

  /** Oldest first, from the one that follows the id `after`. */
  list(filter: HandInFilter, after: string | undefined, take: number): Promise<HandInRecord[]> {
    const where = { AND: [whereOf(filter), { id: { gt: after } }] };
    return this.database.run(({ handIn }) => handIn.findMany({ where, orderBy: { id: 'asc' }, take }));
  }

  /** The latest first. */
  latest(where: { assignmentId: string; owner: string }, take: number): Promise<HandInRecord[]> {
    return this.database.run(({ handIn }) => handIn.findMany({ where, orderBy: { id: 'desc' }, take }));
  }

  count(filter: HandInFilter): Promise<number> {
    return this.database.run(({ handIn }) => handIn.count({ where: whereOf(filter) }));
  }

  async delete(id: string): Promise<number> {
    return (await this.database.run(({ handIn }) => handIn.deleteMany({ where: { id } }))).count;
  }
}

function whereOf({
  label,
  status,
  before,
}: HandInFilter): Omit<HandInFilter, 'before'> & { createdAt: { lt?: number } } {
  return { label, status, createdAt: { lt: before } };
}
