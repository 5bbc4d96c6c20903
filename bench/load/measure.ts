import { readFileSync } from 'node:fs';
import { itemAt, range } from '../../src/rules/lists';
import type { Player } from './players';

export interface Rate {
  readonly perSecond: number;
  /** Milliseconds. */
  readonly p99: number;
}

export type Contender = (clientIndex: number) => Promise<Player>;

export function percentile(values: readonly number[], share: number): number {
  return itemAt(
    values.toSorted((a, b) => a - b),
    Math.min(values.length - 1, Math.floor(values.length * share)),
  );
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Each client sends its next move as soon as the last is answered. */
export async function measure(contender: Contender, clients: number, seconds: number): Promise<Rate> {
  const players = await Promise.all(range(clients).map(contender));
  const latencies: number[] = [];
  const end = performance.now() + seconds * 1000;
  const elapsed = await timed(() =>
    Promise.all(
      players.map(async (player) => {
        while (performance.now() < end) latencies.push(await timed(() => player.move()));
        player.close();
      }),
    ),
  );
  return { perSecond: (latencies.length / elapsed) * 1000, p99: percentile(latencies, 0.99) };
}

/** Warms each contender up, then runs them in turn, so that the machine's moods hit all alike. Returns medians. */
export async function compare<Name extends string>(
  contenders: Record<Name, Contender>,
  clients: number,
  { rounds = 5, seconds = 2 } = {},
): Promise<Record<Name, Rate>> {
  const runs = Object.entries<Contender>(contenders).map(([name, contender]) => ({
    name,
    contender,
    rates: [] as Rate[],
  }));
  for (const { contender } of runs) await measure(contender, clients, seconds);
  for (let round = 0; round < rounds; round++) {
    for (const { contender, rates } of runs) rates.push(await measure(contender, clients, seconds));
  }
  const medians = runs.map(({ name, rates }) => [
    name,
    {
      perSecond: Math.round(median(rates.map((rate) => rate.perSecond))),
      p99: +median(rates.map((rate) => rate.p99)).toFixed(1),
    },
  ]);
  return Object.fromEntries(medians) as Record<Name, Rate>;
}

/** Linux only. `VmRSS` is the present and `VmHWM` the peak. */
export function residentMegabytes(pid: number | undefined, field: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
  return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

/** A miss makes the benchmark exit non-zero. */
export function report(what: string, value: number, target?: { least?: number; most?: number }): void {
  const { least = -Infinity, most = Infinity } = target ?? {};
  const bounds = [target?.least !== undefined && `at least ${least}`, target?.most !== undefined && `at most ${most}`];
  const isMet = value >= least && value <= most;
  if (!isMet) process.exitCode = 1;
  const verdict = target ? ` (${bounds.filter(Boolean).join(', ')}: ${isMet ? 'met' : 'MISSED'})` : '';
  console.log(`${what}: ${value.toFixed(value < 100 ? 2 : 0)}${verdict}`);
}
