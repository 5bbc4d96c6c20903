import type { RandomSource } from '../../rules/chance/chance';
import { scoresOf } from '../../rules/dice/player';
import { itemAt, removeAt } from '../../rules/lists';
import type { PigAction, PigSetup, PigState } from '../../rules/pig/pig';
import { advise } from '../pig/advice';
import { keepPaceThreshold } from '../pig/keepPace';
import { GOAL } from '../pig/positions';
import type { PigSolution } from '../pig/solver';
import type { AdviceQuery } from '../../contract/pigAnalysis';
import type { GameBots } from './gameBots';
import type { PigBot } from '../../contract/bots';

/** With several opponents, `opponentScore` is the highest of theirs. */
type PigSeat = Required<AdviceQuery>;

export const pigBots: GameBots<PigBot, PigState> = {
  standIn: 'holdAt20',
  choose: async (bot, state, random, solver) =>
    pigBotAction(bot, state, random, bot === 'optimal' ? await solver.solution() : undefined),
};

/** Why `optimal` cannot play this game; undefined if it can. */
export function whyOptimalCannotPlay({ names, goal }: PigSetup): string | undefined {
  const instead = 'or choose keepPace';
  if (names.length !== 2)
    return `The optimal bot needs exactly two players, not ${names.length}. Seat two, ${instead}.`;
  if (goal > GOAL) return `The optimal bot needs a goal of at most ${GOAL}, not ${goal}. Lower the goal, ${instead}.`;
  return undefined;
}

/** The next action of the player on turn in an unfinished game. Only `optimal` needs the solution. */
export function pigBotAction(bot: PigBot, state: PigState, random: RandomSource, solution?: PigSolution): PigAction {
  const obstacle = bot === 'optimal' ? whyOptimalCannotPlay(state.setup) : undefined;
  if (obstacle) throw new RangeError(obstacle);
  return { type: state.pot > 0 && holds(bot, seatOf(state), random, solution) ? 'hold' : 'roll' };
}

function seatOf({ players, turn, pot, setup }: PigState): PigSeat {
  const scores = scoresOf(players);
  return { score: itemAt(scores, turn), opponentScore: Math.max(...removeAt(scores, turn)), pot, goal: setup.goal };
}

function holds(bot: PigBot, seat: PigSeat, random: RandomSource, solution: PigSolution | undefined): boolean {
  const { score, opponentScore, pot, goal } = seat;
  const wins = score + pot >= goal;
  switch (bot) {
    case 'random':
      return random.nextInt(2) === 1;
    case 'holdAt20':
      return wins || pot >= 20;
    case 'keepPace':
      return wins || pot >= keepPaceThreshold(score, opponentScore, goal);
    case 'optimal':
      if (!solution) throw new TypeError('The optimal bot needs the solution.');
      return advise(solution, seat).action === 'hold';
  }
}
