import type { Rubric } from '../../course/rubric/rubric';
import type { GradeSettings } from '../../grader/settings';
import type { Space } from '../../storage/space';
import { startLoop } from '../backgroundLoop';
import type { StorageBudget } from '../budget/storageBudget';
import type { HandInService } from '../handIns/handInService';
import type { HandInWorkers } from '../handIns/handInWorkers';
import type { JobHost } from '../jobRunner';
import { RefusingPool } from '../refusingPool';
import { assignmentServices, type AssignmentServices } from './assignmentServices';
import { AttemptRunner } from './attemptRunner';
import { unlessErased, type Books } from './books';
import { CheckService } from './checkService';
import type * as tasks from './tasks';

const TASKS_FILE = 'services/assignments/tasks.js';
const IDLE_MS = 30_000;
/** The report on the largest class fits in it. */
const HEAP_MEGABYTES = 512;
const RESUME_EVERY_MS = 10_000;

export interface RunningAssignments extends AssignmentServices {
  readonly checks: CheckService;
  readonly attempts: Pick<AttemptRunner, 'requireJdk'>;
}

interface Needs {
  readonly books: Books;
  readonly space: Space;
  readonly budget: StorageBudget;
  readonly workers: HandInWorkers;
  readonly handIns: HandInService;
  readonly grading: GradeSettings;
}

export function startAssignments(needs: Needs, host: JobHost): RunningAssignments & { close: () => Promise<void> } {
  const { books, space, budget, workers, handIns, grading } = needs;
  const paperwork = new RefusingPool<typeof tasks>(TASKS_FILE, IDLE_MS, 1, HEAP_MEGABYTES);
  const attempts = new AttemptRunner(books, workers, grading, host);
  const requireSoundTests = async (rubric: Rubric): Promise<void> => {
    if (rubric.tests) await attempts.requireJdk().then(() => workers.requireSoundTests(rubric, grading));
  };
  const services = assignmentServices({ books, paperwork, budget, space, requireSoundTests });
  // What a stop, a kill or an outage has cut off.
  const stopResuming = startLoop('Settling an assignment', RESUME_EVERY_MS, host.log, async (stopping) => {
    await services.assignments.eraseAll({ before: 1 }, { stopping });
    for (const id of await books.store.unsettledIds()) await services.settler.settle(id).catch(unlessErased);
    return false;
  });
  const stopLooking = services.polls.startLooking(host.log);
  return {
    ...services,
    attempts,
    checks: new CheckService(books, services.students, handIns),
    async close() {
      await Promise.all([attempts.close(), stopResuming(), stopLooking()]);
      await paperwork.close();
    },
  };
}
