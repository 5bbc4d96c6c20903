import type { Logger } from 'pino';
import type { Database } from '../../storage/database';
import { startLoop } from '../backgroundLoop';
import type { StorageBudget } from './storageBudget';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

interface Upkeep {
  readonly database: Pick<Database, 'shared' | 'space'>;
  readonly budget: StorageBudget;
  readonly admins: readonly { eraseAll(old: { before: number }, how: { stopping: AbortSignal }): Promise<number> }[];
  readonly keepDays?: number;
}

/** Keeps the budget's reading fresh, finishes and scrubs deletions, and erases old games. Returns how to stop. */
export function startUpkeep({ database, budget, admins, keepDays }: Upkeep, log: Logger): (() => Promise<void>)[] {
  const every = (
    pauseMs: number,
    name: string,
    work: (stopping: AbortSignal) => Promise<void>,
  ): (() => Promise<void>) => startLoop(name, pauseMs, log, (stopping) => work(stopping).then(() => false));
  return [
    every(database.shared ? 5000 : 500, 'Measuring storage', () => budget.measure()),
    every(MINUTE_MS, 'Reclaiming space', () => database.space.reclaiming().then(() => database.space.scrub())),
    every(60 * MINUTE_MS, 'Erasing old games', async (stopping) => {
      if (keepDays === undefined) return;
      let deleted = 0;
      for (const admin of admins)
        deleted += await admin.eraseAll({ before: Date.now() - keepDays * DAY_MS }, { stopping });
      if (deleted > 0) log.info({ deleted, keepDays }, 'Erased old games, hand-ins and assignments');
    }),
  ];
}
