import { GameChance } from '../../src/rules/chance/gameChance';
import { JavaRandom } from '../../src/rules/chance/javaRandom';
import { itemAt } from '../../src/rules/lists';
import { isRefusal, type Outcome } from '../../src/rules/rulebook';
import { turtlesRules } from '../../src/rules/turtles/game';
import { currentPlayer, type PointTo } from '../../src/rules/turtles/state';
import { TURTLE_BOTS, type TurtleBot } from '../../src/contract/bots';
import { turtleBotAction } from '../../src/strategy/bots/turtleBots';

/** Only so that a stalled race fails its test instead of hanging it. */
const GIVE_UP_AFTER = 50_000;

export function accepted<State>(outcome: Outcome<State>): State {
  if (isRefusal(outcome)) throw new Error(outcome.detail);
  return outcome.state;
}

/** The game's chance and, apart from it, the bots'. */
export function seeded(seed: number): { chance: GameChance; random: JavaRandom } {
  const random = JavaRandom.fromSeed(-1 - seed * 7919);
  return { chance: new GameChance({ seed: seed * 104_729 }, random), random };
}

export function botRace(
  bots: TurtleBot[],
  fieldCount: number,
  pointTo: PointTo,
  seed: number,
): { moves: number; winnerId: number | null } {
  const { chance, random } = seeded(seed);
  let { state } = turtlesRules.start({ names: bots, fieldCount, pointTo }, chance);
  let moves = 0;
  while (state.phase !== 'awaitingWin' && moves < GIVE_UP_AFTER) {
    const action = turtleBotAction(itemAt(bots, currentPlayer(state).id), state, random);
    state = accepted(turtlesRules.apply(state, action, chance));
    if (action.type === 'makeMove') moves++;
  }
  return { moves, winnerId: accepted(turtlesRules.apply(state, { type: 'winGame' }, chance)).winnerId };
}

/** The share of 2,000 two-player races that `smart` wins against `random`, taking each seat in turn. */
export function smartShare(pointTo: PointTo, fieldCount: number): number {
  const races = 2000;
  let won = 0;
  for (let seed = 0; seed < races; seed++) {
    const bots = seed % 2 === 0 ? [...TURTLE_BOTS] : TURTLE_BOTS.toReversed();
    if (botRace(bots, fieldCount, pointTo, seed).winnerId === bots.indexOf('smart')) won++;
  }
  return won / races;
}

/** Two to five players with every number of `smart` among them. The playing order is drawn, so seats do not matter. */
export const TABLES_OF_BOTS: TurtleBot[][] = [2, 3, 4, 5].flatMap((players) =>
  Array.from({ length: players + 1 }, (_, smart) =>
    Array.from({ length: players }, (_, seat) => (seat < smart ? 'smart' : 'random')),
  ),
);
