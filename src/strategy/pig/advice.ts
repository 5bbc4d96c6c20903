import { GOAL } from './positions';
import { optimalHolds, valueOfHolding, valueOfRolling, type PigSolution } from './solver';
import type { Advice, AdviceQuery } from '../../contract/pigAnalysis';
import type { FieldError } from '../../contract/problem';

/** Why no advice can be given; undefined if it can. The path is the query's field. */
export function adviceProblem({ score, opponentScore, pot, goal = GOAL }: AdviceQuery): FieldError | undefined {
  const beforeTheEnd = `from 0 to ${goal - 1}, as the game is over at ${goal}`;
  const limits: [path: string, value: number, least: number, most: number, wording: string][] = [
    ['goal', goal, 1, GOAL, `from 1 to ${GOAL}, as far as Pig is solved`],
    ['score', score, 0, goal - 1, beforeTheEnd],
    ['opponentScore', opponentScore, 0, goal - 1, beforeTheEnd],
    ['pot', pot, 0, Infinity, 'of 0 or more'],
  ];
  for (const [path, value, least, most, wording] of limits) {
    if (Number.isInteger(value) && value >= least && value <= most) continue;
    return { path, message: `${path} must be a whole number ${wording}, but it is ${value}.` };
  }
  return undefined;
}

/** Throws a RangeError for a query that `adviceProblem` refuses. */
export function advise(solution: PigSolution, query: AdviceQuery): Advice {
  const problem = adviceProblem(query);
  if (problem) throw new RangeError(problem.message);

  const headStart = GOAL - (query.goal ?? GOAL);
  const position = [query.score + headStart, query.opponentScore + headStart, query.pot] as const;
  const ifRoll = valueOfRolling(solution, ...position);
  const ifHold = valueOfHolding(solution, ...position);
  const holds = optimalHolds(solution, ...position);
  return { action: holds ? 'hold' : 'roll', winProbability: holds ? ifHold : ifRoll, ifRoll, ifHold };
}
