import { unlikeHandout, type Member } from '../../engine/member';
import type { Experiment } from './classCheck';
import { failed, passed, type Finding } from './diceNotes';

/** Alva is made, and then Bartek. A constructor may change their letter case. */
interface NameSeen {
  readonly getter: Member;
  readonly second?: string;
  readonly firstLater?: string;
}

interface ScoreSeen {
  readonly variable: Member;
  /** Absent if the constructor takes a number, which may be the score. */
  readonly start?: number;
  readonly getter?: Member;
  /** A method that turns a score of 41 into 7 when given 7. */
  readonly setter?: Member;
}

interface IncreaseSeen {
  readonly method: Member;
  readonly trials: readonly { readonly before: number; readonly after: number }[];
}

export const nameExperiment: Experiment<NameSeen> = {
  requirement: 'Player: name',
  name: 'name',
  method: '<init>',
  decide: (trial) => trial.run(judgeName),
};

export const scoreExperiment: Experiment<ScoreSeen> = {
  requirement: 'Player: score',
  name: 'score',
  method: 'setScore',
  decide: (trial) => trial.run(judgeScore),
};

export const increaseScoreExperiment: Experiment<IncreaseSeen> = {
  requirement: 'Player: increaseScore',
  name: 'increaseScore',
  decide: (trial) => trial.run(judgeIncrease),
};

function judgeName({ getter, second, firstLater }: NameSeen): Finding {
  if (second?.toLowerCase() !== 'bartek') {
    return failed(`${getter.label} does not return the name that the constructor was given.`, getter);
  }
  if (firstLater?.toLowerCase() !== 'alva')
    return failed('Making a second player renamed the first. The name must not be static.');
  return passed('The player keeps its name and has a getter for it.');
}

function judgeScore({ variable, start = 0, getter, setter }: ScoreSeen): Finding {
  if (variable.isStatic) return failed(`All players share ${variable.label}. The score must not be static.`);
  if (start !== 0) return { ...failed(`A new player must have 0 points, but has ${start}.`), method: '<init>' };
  if (!getter) {
    return { ...failed(`Player needs a getter for the score, which is in ${variable.label}.`), method: 'getScore' };
  }
  if (!setter) return failed('Player needs a setter for the score: no method turns a score of 41 into 7 when given 7.');
  return passed('The score has a getter and a setter.');
}

function judgeIncrease({ method, trials }: IncreaseSeen): Finding {
  const wrong = trials.find(({ before, after }) => after !== before + 1);
  if (wrong) {
    const { before, after } = wrong;
    return failed(`${method.label} must add one point, but it turned a score of ${before} into ${after}.`, method);
  }
  return passed('increaseScore adds one point.', { 'other-signature': unlikeHandout(method, 'increaseScore') });
}
