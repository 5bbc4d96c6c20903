import { range } from '../../../rules/lists';
import type { Setting } from '../driver/settings';
import { namesIn } from '../evidence/names';

const MAX_FIXED = 6;

/** A setting that multiplies the number of rolls. */
export interface Factor {
  readonly setting: Setting;
  readonly typed: number;
  /** How many the program makes of that. */
  readonly used: number;
}

/** One of the three numbers of a game, with the question that sets it, if any does. */
export interface Dimension {
  readonly count: number;
  readonly factor?: Factor;
}

/** A way to read a run of rolls: round by round, player by player, die by die. */
export interface Layout {
  readonly players: Dimension;
  readonly dice: Dimension;
  readonly rounds: Dimension;
}

/** Absent unless the rolls grow evenly with the answer, give or take one. */
export function factorOf(setting: Setting, typed: number): Factor | undefined {
  const [first, second = first] = setting.trials;
  const rollsEach = (second.play.rolls.length - first.play.rolls.length) / (second.value - first.value);
  const excess = first.play.rolls.length / rollsEach - first.value;
  return [-1, 0, 1].includes(excess) ? { setting, typed, used: typed + excess } : undefined;
}

export function setsNames({ trials }: Setting): boolean {
  return new Set(trials.map(({ play }) => namesIn(play).length)).size > 1;
}

/** Each that gives all factors a role and accounts for all rolls. Those in which more can be set come first. */
export function layoutsOf(factors: readonly Factor[], rollCount: number, nameCount: number): Layout[] {
  const settable = factors.map((factor): Dimension => ({ count: factor.used, factor }));
  const fixed = range(MAX_FIXED).map((index): Dimension => ({ count: index + 1 }));
  const named = settable.filter(({ factor }) => factor && setsNames(factor.setting));
  const seats = named.length > 0 ? named : nameCount > 0 ? [{ count: nameCount }] : [...settable, ...fixed];
  return seats.flatMap((players: Dimension) =>
    [...settable, ...fixed].flatMap((dice) => {
      const count = rollCount / players.count / dice.count;
      const [rounds = { count }, ...idle] = settable.filter((other) => other !== players && other !== dice);
      const fits = dice !== players && idle.length === 0 && Number.isInteger(count) && rounds.count === count;
      return fits ? { players, dice, rounds } : [];
    }),
  );
}
