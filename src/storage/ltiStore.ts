import type { LtiCourse, LtiPlatform } from '../generated/sqlite/client';
import { NOT_ERASED } from './assignmentRows';
import { Conflict, type Database } from './database';
import { JobQueue, TO_CLAIM, type JobTable } from './jobQueue';

export type PlatformRecord = LtiPlatform;

const THE_KEY = { id: 'tool' };
const IDLE = { in: ['finished', 'failed'] };

const OLDEST_FIRST: JobTable = {
  first: ({ ltiCourse }, where) => ltiCourse.findFirst({ where, select: TO_CLAIM, orderBy: { dueAt: 'asc' } }),
  update: ({ ltiCourse }, change) => ltiCourse.updateMany(change),
};

/** Learning platforms, and all their courses. What belongs to one assignment is in `CourseRows`. */
export class LtiStore {
  /** Of courses whose platform is to be called. */
  readonly queue: JobQueue;

  constructor(
    private readonly database: Database,
    runner: string,
  ) {
    this.queue = new JobQueue(database, OLDEST_FIRST, runner);
  }

  /** Oldest first. */
  platforms(where: Partial<Omit<LtiPlatform, 'addresses'>> = {}): Promise<LtiPlatform[]> {
    return this.database.run(({ ltiPlatform }) => ltiPlatform.findMany({ where, orderBy: { id: 'asc' } }));
  }

  /** One that is there already keeps its id. */
  savePlatform(platform: LtiPlatform): Promise<LtiPlatform> {
    const { id, addresses, ...names } = platform;
    return this.database.run(({ ltiPlatform }) =>
      ltiPlatform.upsert({ where: { issuer_clientId_deploymentId: names }, create: platform, update: { addresses } }),
    );
  }

  /** Ends the sessions that it has launched. False if there was none such. */
  deletePlatform(id: string): Promise<boolean> {
    return this.database.transaction(async ({ ltiPlatform, link }) => {
      await link.deleteMany({ where: { launchedBy: { not: null }, assignment: { course: { platformId: id } } } });
      return (await ltiPlatform.deleteMany({ where: { id } })).count > 0;
    });
  }

  async key(): Promise<string | undefined> {
    return (await this.database.run(({ ltiKey }) => ltiKey.findUnique({ where: THE_KEY })))?.jwk;
  }

  /** False if another instance was first. */
  addKey(jwk: string): Promise<boolean> {
    return isNew(this.database.run(({ ltiKey }) => ltiKey.create({ data: { ...THE_KEY, jwk } })));
  }

  /** False if it has been used. */
  useNonce(id: string, expiresAt: number): Promise<boolean> {
    return isNew(
      this.database.transaction(async ({ ltiNonce }) => {
        await ltiNonce.deleteMany({ where: { expiresAt: { lt: Date.now() } } });
        await ltiNonce.create({ data: { id, expiresAt } });
      }),
    );
  }

  async freeNonce(id: string): Promise<void> {
    await this.database.run(({ ltiNonce }) => ltiNonce.deleteMany({ where: { id } }));
  }

  /** Oldest first. */
  coursesOf(link: Pick<LtiCourse, 'issuer' | 'contextId' | 'linkId'>): Promise<LtiCourse[]> {
    const where = { ...link, assignment: NOT_ERASED };
    return this.database.run(({ ltiCourse }) => ltiCourse.findMany({ where, orderBy: { id: 'asc' } }));
  }

  /** Queues those that were asked for, and those that release by themselves and have changed. */
  queueDue(): Promise<void> {
    return this.database.run(async ({ ltiCourse }) => {
      const isFree = { status: IDLE, dueAt: { lte: Date.now() } };
      const found = await ltiCourse.findMany({
        where: {
          ...isFree,
          assignment: NOT_ERASED,
          OR: [{ automatic: true }, { askedIn: { gt: ltiCourse.fields.doneIn } }],
        },
        select: { id: true, doneIn: true, assignment: { select: { version: true } } },
      });
      const ids = found.filter(({ doneIn, assignment }) => assignment.version > doneIn).map(({ id }) => id);
      const data = { status: 'queued', leaseUntil: 0, interruptions: 0 };
      if (ids.length > 0) await ltiCourse.updateMany({ where: { ...isFree, id: { in: ids } }, data });
    });
  }

  /** Ends a run that began at the assignment's version `doneIn`, and left nothing to do. */
  finish(id: string, result: object, doneIn: number): Promise<void> {
    return this.queue.finish(id, result, async ({ ltiCourse }) => {
      await ltiCourse.updateMany({ where: { id }, data: { doneIn, failures: 0 } });
    });
  }

  /** Ends a run that was cut short. `pauseAfter` gives the milliseconds to wait after so many in a row. */
  postpone(id: string, result: object, pauseAfter: (failures: number) => number): Promise<void> {
    return this.queue.finish(id, result, async ({ ltiCourse }) => {
      const failures = (await ltiCourse.findUniqueOrThrow({ where: { id } })).failures + 1;
      await ltiCourse.updateMany({ where: { id }, data: { failures, dueAt: Date.now() + pauseAfter(failures) } });
    });
  }
}

function isNew(creation: Promise<unknown>): Promise<boolean> {
  return creation.then(
    () => true,
    (error: unknown) => (error instanceof Conflict ? false : Promise.reject(error as Error)),
  );
}
