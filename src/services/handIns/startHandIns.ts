import type { Database } from '../../storage/database';
import { HandInStore } from '../../storage/handInStore';
import type { BudgetSettings, StorageBudget } from '../budget/storageBudget';
import type { JobHost } from '../jobRunner';
import { newId } from '../secrets';
import { Waiters } from '../waiters';
import { HandInAdminService } from './handInAdminService';
import { HandInBudget } from './handInBudget';
import { HandInService } from './handInService';
import type { HandInWorkers } from './handInWorkers';
import { Intake, type HandInSettings, type RubricOf } from './intake';

export interface HandInServices {
  readonly handIns: HandInService;
  readonly handInAdmin: HandInAdminService;
  readonly close: () => Promise<void>;
}

/** Without settings, no hand-in is taken or graded, and no Java is looked for yet. */
export async function startHandIns(
  database: Database,
  budget: StorageBudget,
  { handIns: settings, writeLimit }: BudgetSettings & { handIns?: HandInSettings },
  { workers, rubricOf }: { workers: HandInWorkers; rubricOf: RubricOf },
  jobs: JobHost,
): Promise<HandInServices> {
  if (settings) await workers.open(settings.grading);
  if (settings?.rubric) {
    await workers.requireSoundTests(settings.rubric, settings.grading).catch(async (error: unknown) => {
      await workers.close();
      throw error;
    });
  }
  const store = new HandInStore(database, newId());
  const waiters = new Waiters(async () => new Map((await store.unfinishedIds()).map((id) => [id, 'unfinished'])));
  const intake =
    settings &&
    new Intake(
      settings,
      store,
      workers,
      new HandInBudget(budget, writeLimit),
      rubricOf,
      (id) => waiters.wake(id),
      jobs,
    );
  const stopLooking = waiters.startLooking(jobs.log);
  return {
    handIns: new HandInService(store, waiters, intake),
    handInAdmin: new HandInAdminService(store, workers, database.space, budget),
    async close() {
      await Promise.all([intake?.close(), stopLooking()]);
    },
  };
}
