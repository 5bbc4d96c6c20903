import { say } from '../../../../messages/message';
import { wrong, type GameVerdict } from '../../../console/judging/gameVerdict';
import { playMoves, type PigPlay, type PigSetup } from './pigDriver';
import { atOnce, passingOf } from './pigScripts';

const [LEAST_GOAL, GREATEST_GOAL] = [8, 1000];

/**
 * The goal that the program plays to, if it is not the one that is due. It must be a number of the source, or one
 * above what must be passed: a game that counts its points twice ends at 50 too.
 */
export async function otherGoalOf(setup: PigSetup): Promise<{ goal: number; fault: GameVerdict } | undefined> {
  const { types } = setup.plan.session.program;
  const numbers = types
    .flatMap(({ literals }) => literals.filter(({ kind }) => kind === 'int'))
    .map(({ value }) => Number(value))
    .filter((value) => value >= LEAST_GOAL && value <= GREATEST_GOAL);
  const mustPass = (value: number): boolean => types.some(({ unit }) => passingOf(value).test(unit.source.text));
  const goals = [...new Set(numbers.flatMap((value) => (mustPass(value) ? [value, value + 1] : value)))];
  goals.sort((a, b) => a - b);
  const gameTo = (score: number): Promise<PigPlay> => playMoves(setup, atOnce(setup, score), true);
  const endsAt = async (score: number): Promise<boolean> => {
    const { play, surprise, pending } = await gameTo(score);
    return play.isComplete && !surprise && !pending;
  };

  let [low, high] = [0, goals.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    [low, high] = (await endsAt(goals[middle] ?? 0)) ? [low, middle] : [middle + 1, high];
  }
  const goal = goals[low];
  // The scripts tell of a game that goes on at exactly the goal.
  if (!goal || goal === setup.goal || goal === setup.goal + 1 || (await endsAt(goal - 1))) return undefined;

  const { play } = await gameTo(Math.min(goal, setup.goal));
  const suspects = [{ constant: goal }, { constant: goal - 1 }];
  const evidence = { play, suspects, expected: say('expected.ending', { goal: setup.goal }) };
  return { goal, fault: wrong('rules', say('pig.otherGoal', { used: goal, goal: setup.goal }), evidence) };
}
