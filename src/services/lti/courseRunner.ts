import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { CourseRecord } from '../../storage/courseRows';
import { JobFailure } from '../../storage/jobQueue';
import type { LtiStore } from '../../storage/ltiStore';
import { unlessErased, type Books } from '../assignments/books';
import type { StorageBudget } from '../budget/storageBudget';
import { JobRunner, type Job } from '../jobRunner';
import { Problem } from '../problem';
import { Quarantine } from '../quarantine';
import { enrol } from './enrol';
import { MarkSender, Overtaken } from './markSender';
import { PlatformFault } from './platformCalls';
import { PlatformClient } from './platformClient';
import type { PlatformService } from './platformService';
import { lastRunOf, sendingOf, sendingState, type RunReport } from './sentMarks';
import type { ToolKey } from './toolKey';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 10 * 60_000;
/** So that one platform that hangs does not hold up the others. */
const SLOTS = 3;
const RENEW_EVERY_MS = 2500;
const MOST_ROSTER_PAGES = 1000;
const ROSTER_RETRIES = 3;

interface Run extends RunReport {
  /** The assignment's version when it began, unless it was cut short. */
  readonly doneIn?: number;
  /** What the platform has asked for. */
  readonly pauseMs?: number;
}

interface Needs {
  readonly store: LtiStore;
  readonly books: Books;
  readonly platforms: PlatformService;
  readonly key: ToolKey;
  readonly budget: Pick<StorageBudget, 'admit'>;
}

/** Fetches rosters and sends marks. A course is one job, so its marks are sent by one instance, in order. */
export class CourseRunner {
  private readonly runner: JobRunner<Run>;
  /** By the whole registration, so that new addresses get a new one. */
  private readonly clients = new LRUCache<string, PlatformClient>({ max: 100 });

  constructor(
    private readonly needs: Needs,
    log: Logger,
  ) {
    const { store } = needs;
    this.runner = new JobRunner(
      store.queue,
      {
        name: 'A call to a learning platform',
        slots: SLOTS,
        renewEveryMs: RENEW_EVERY_MS,
        mayClaim: () => store.queueDue().then(() => true),
        work: async (job) => (await this.run(job).catch(unlessErased)) ?? {},
        finish(id, ending) {
          const {
            doneIn,
            pauseMs = 0,
            ...report
          }: Run = ending instanceof JobFailure ? { problem: ending.reason } : ending;
          if (doneIn !== undefined) return store.finish(id, report, doneIn);
          return store.postpone(id, report, (failures) =>
            Math.max(pauseMs, Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS)),
          );
        },
      },
      // A quarantine of its own, as grading must not wait for a slow platform after a restart.
      { log, quarantine: new Quarantine() },
    );
  }

  close(): Promise<void> {
    return this.runner.stop();
  }

  private async run({ id, signal }: Job): Promise<Run> {
    const { books, platforms, key } = this.needs;
    const [doneIn, course] = await books.read(
      id,
      async (book) => [book.version, await book.rows.course.find()] as const,
    );
    const [platform] = course ? await platforms.find({ id: course.platformId }) : [];
    // A launch from a new registration asks for a run.
    if (!course || !platform) return { doneIn };
    const client = this.clients.get(JSON.stringify(platform)) ?? new PlatformClient(platform, key);
    this.clients.set(JSON.stringify(platform), client);

    const rosterFault = await this.fetchRoster(course, client, signal).catch(asFault);
    const { pauseMs = 0, isRefusal = false } = rosterFault ?? {};
    // Its retries would hold up the marks, and the next launch by a marker asks for it again.
    if (rosterFault && (isRefusal || (pauseMs === 0 && course.failures >= ROSTER_RETRIES)))
      await books.change(id, ({ rows }) => rows.course.update({ rosterUrl: null }));
    const rosterProblem = course.rosterUrl === null ? lastRunOf(course).rosterProblem : rosterFault?.message;
    try {
      await this.sendMarks(course, client, signal);
    } catch (error) {
      if (error instanceof Overtaken) return { rosterProblem };
      const fault = asFault(error);
      return { rosterProblem, problem: fault.message, pauseMs: fault.pauseMs, isColumnGone: fault.status === 404 };
    }
    return rosterFault && !isRefusal ? { rosterProblem, pauseMs } : { rosterProblem, doneIn };
  }

  /** The next page is stored as each is done, so a rate limit never sends it back to the first. */
  private async fetchRoster(
    { id, rosterUrl }: CourseRecord,
    client: PlatformClient,
    signal: AbortSignal,
  ): Promise<undefined> {
    const { books, budget } = this.needs;
    const fetched = new Set<string>();
    for (let url = rosterUrl; url !== null;) {
      const { students, next } = await client.rosterPage(url, signal);
      await books.changeEach(id, students, (book, some) =>
        enrol(book, some, (bytes) => budget.admit(`roster ${id}`, bytes)),
      );
      fetched.add(url);
      const done: string = url;
      url = next !== undefined && !fetched.has(next) && fetched.size < MOST_ROSTER_PAGES ? next : null;
      await books.change(id, ({ rows }) => rows.course.turnRosterPage(done, url));
    }
    return undefined;
  }

  private async sendMarks(course: CourseRecord, client: PlatformClient, signal: AbortSignal): Promise<void> {
    const { books } = this.needs;
    const { id, columnUrl, askedIn, doneIn } = course;
    if (columnUrl === null) return;
    const since = askedIn > doneIn ? -1 : doneIn;
    const students = await books.readPages(id, ({ rows }, after, take) => rows.course.students(since, after, take));
    const sender = new MarkSender(books, client, { ...course, columnUrl }, signal);
    // One on whom the last run broke off goes last, so as not to keep the others waiting.
    const due = students
      .filter((student) => sendingState(student, course) === 'waiting')
      .sort((a, b) => (sendingOf(a).at ?? 0) - (sendingOf(b).at ?? 0));
    for (const student of due) await sender.send(student);
  }
}

/** A class that is too large, or a full disk, is told of as a platform's fault is. */
function asFault(error: unknown): PlatformFault {
  if (error instanceof PlatformFault) return error;
  if (error instanceof Problem && error.code !== 'assignment-not-found') return new PlatformFault(error.message);
  throw error;
}
