import { say, type Message } from '../../../messages/message';
import { GameChance } from '../../../rules/chance/gameChance';
import { JavaRandom } from '../../../rules/chance/javaRandom';
import { range } from '../../../rules/lists';
import { isRefusal, type Action, type Rulebook, type Standing } from '../../../rules/rulebook';
import type { Exchange, Play, Step } from '../driver/play';
import type { GameVerdict } from './gameVerdict';

/** A play beside what the rulebook makes of it. */
export interface Match {
  readonly play: Play;
  /** By seat. Empty if the players cannot be told apart. */
  readonly names: readonly string[];
  /** What messages call the players, if not by `names`. */
  readonly labels?: readonly (string | Message)[];
  readonly checkpoints: readonly Checkpoint[];
  readonly winners: readonly number[];
  /** The program did not go on as long as the rulebook, or went on longer. */
  readonly fault?: GameVerdict;
}

/** A stretch of a play in which the program's scores should become the rulebook's. */
export interface Checkpoint {
  readonly from: Exchange;
  /** The end of the play, if absent. */
  readonly to?: Step;
  readonly standing: Standing;
  /** What else the screen may rightly show here, such as the roll or the pot. Each has the same index throughout. */
  readonly otherNumbers?: readonly number[];
  /** Says what has happened, and the score that this player should have. */
  explain(name: string | Message, score: number): Message;
  /** What the line to change looks like, when the program's score is this much above the rulebook's. */
  culprit(excess: number): RegExp;
}

/** The rulebook's standing after each action, with these rolls. */
export function replay(rules: Rulebook, sizes: Record<string, number>, actions: Action[], rolls: number[]): Standing[] {
  const { players = 1, ...values } = sizes;
  const chance = new GameChance({ rolls }, JavaRandom.fromSeed(0));
  let { state } = rules.start({ names: range(players).map(String), ...values }, chance);
  return actions.map((action) => {
    const outcome = rules.apply(state, action, chance);
    if (isRefusal(outcome)) throw new Error(`A script's own move is against the rules: ${outcome.detail}`);
    state = outcome.state;
    return rules.standing(state);
  });
}

export function nameAt(names: readonly (string | Message)[], seat: number): string | Message {
  return names[seat] ?? say('console.seat', { number: seat + 1 });
}
