import { itemAt } from '../../rules/lists';
import { costliestMistakes } from './mistakes';
import { playSquads } from './playSquads';
import type { PigSolution } from './solver';
import { Squad } from './squad';
import { holdTableOf } from './strategies';
import { countTurns } from './turnCounts';
import type { Evaluation, Strategy } from '../../contract/pigAnalysis';

const MISTAKES_SHOWN = 5;

const home = new Squad('home');
const away = new Squad('away');

/** Takes strategies that have passed validation. */
export function evaluate(solution: PigSolution, strategy: Strategy, opponent: Strategy): Evaluation {
  const table = holdTableOf(strategy, solution);
  home.load([table]);
  const { whenFirst, whenSecond } = itemAt(playSquads(home, away.load([holdTableOf(opponent, solution)])), 0);
  const turnCounts = countTurns(home, away.load([solution.holdTable]));
  return {
    winProbability: (whenFirst + whenSecond) / 2,
    whenFirst,
    whenSecond,
    costliestMistakes: costliestMistakes(solution, table, turnCounts, MISTAKES_SHOWN),
  };
}
