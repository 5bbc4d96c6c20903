import { readFileSync } from 'node:fs';
import { shuffled } from '../../src/rules/chance/chance';
import { JavaRandom } from '../../src/rules/chance/javaRandom';
import { itemAt, range } from '../../src/rules/lists';
import type { Player } from './players';

const TURN_SECONDS = 0.25;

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

/** Connected clients, and the times of the moves that count. */
class Crowd {
  private latencies: number[] = [];
  private elapsed = 0;

  private constructor(private readonly players: readonly Player[]) {}

  static async of(contender: Contender, clients: number): Promise<Crowd> {
    return new Crowd(await Promise.all(range(clients).map(contender)));
  }

  /** Each client sends its next move as soon as the last is answered. */
  async play(seconds: number): Promise<void> {
    const end = performance.now() + seconds * 1000;
    const playOn = async (player: Player): Promise<void> => {
      while (performance.now() < end) this.latencies.push(await timed(() => player.move()));
    };
    this.elapsed += await timed(() => Promise.all(this.players.map(playOn)));
  }

  forgetWarmUp(): void {
    this.latencies = [];
    this.elapsed = 0;
  }

  leave(): Rate {
    for (const player of this.players) player.close();
    return {
      perSecond: Math.round((this.latencies.length / this.elapsed) * 1000),
      p99: +percentile(this.latencies, 0.99).toFixed(1),
    };
  }
}

export async function measure(contender: Contender, clients: number, seconds: number): Promise<Rate> {
  const crowd = await Crowd.of(contender, clients);
  await crowd.play(seconds);
  return crowd.leave();
}

/**
 * Each contender plays for `seconds` in all. A machine's moods last about a second, so they take much shorter
 * turns, in shuffled order. The clients stay from turn to turn, so that their games are played to the end.
 */
export async function compare<Name extends string>(
  contenders: Record<Name, Contender>,
  clients: number,
  seconds = 12,
): Promise<Record<Name, Rate>> {
  const crowds = new Map<string, Crowd>();
  for (const [name, contender] of Object.entries<Contender>(contenders))
    crowds.set(name, await Crowd.of(contender, clients));
  const random = JavaRandom.fromSeed(1);
  const takeTurns = async (secondsEach: number): Promise<void> => {
    for (let played = 0; played < secondsEach; played += TURN_SECONDS) {
      for (const crowd of shuffled([...crowds.values()], random)) await crowd.play(TURN_SECONDS);
    }
  };
  await takeTurns(seconds / 3);
  for (const crowd of crowds.values()) crowd.forgetWarmUp();
  await takeTurns(seconds);
  return Object.fromEntries([...crowds].map(([name, crowd]) => [name, crowd.leave()])) as Record<Name, Rate>;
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
