import { say } from '../../../messages/message';
import { unlikeHandout, type Member } from '../../engine/member';
import { fail, pass } from '../../engine/verdict';
import { about, classCheck, type ClassVerdict, type Experiment, type Subject } from './classCheck';
import type { DiceNotes } from './diceNotes';
import { rollCheck, sidesCheck } from './dieChecks';
import { otherSizesCheck, sixSidesCheck } from './fairnessChecks';
import { PLAYER } from './roles';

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

export const PLAYER_CLASS: Subject = { role: PLAYER, ifAbsent: say('player.absent') };

/** Every check of Player needs these, as its constructor may make a die and roll it. */
export const DIE_CHECKS = [sidesCheck, rollCheck, sixSidesCheck, otherSizesCheck];

export const nameCheck = classCheck(
  { requirement: 'Player: name', subject: PLAYER_CLASS, part: 'name', method: '<init>', needs: DIE_CHECKS },
  ({ run }: Experiment<NameSeen>) => run(judgeName),
);

export const scoreCheck = classCheck(
  { requirement: 'Player: score', subject: PLAYER_CLASS, part: 'score', method: 'setScore', needs: DIE_CHECKS },
  ({ run }: Experiment<ScoreSeen>) => run(judgeScore),
);

export const increaseScoreCheck = classCheck(
  {
    requirement: 'Player: increaseScore',
    subject: PLAYER_CLASS,
    part: 'increaseScore',
    needs: [...DIE_CHECKS, scoreCheck],
  },
  ({ run }: Experiment<IncreaseSeen>) => run(judgeIncrease),
);

function judgeName({ getter, second, firstLater }: NameSeen): ClassVerdict {
  if (second?.toLowerCase() !== 'bartek') return about(getter, fail(say('player.otherName', { getter: getter.label })));
  if (firstLater?.toLowerCase() !== 'alva') return fail(say('player.nameShared'), say('hint.nameNotStatic'));
  return pass(say('player.nameRight'));
}

function judgeScore({ variable: { name: variable, isStatic }, start = 0, getter, setter }: ScoreSeen): ClassVerdict {
  if (isStatic) return fail(say('player.scoreShared', { variable }), say('hint.scoreNotStatic'));
  if (start !== 0) return about({ name: '<init>' }, fail(say('player.startsWithPoints', { score: start })));
  if (!getter) return about({ name: 'getScore' }, fail(say('player.needsScoreGetter', { variable })));
  return setter ? pass(say('player.scoreRight')) : fail(say('player.needsScoreSetter'));
}

function judgeIncrease({ method, trials }: IncreaseSeen): ClassVerdict {
  const wrong = trials.find(({ before, after }) => after !== before + 1);
  if (wrong) return about(method, fail(say('player.increasesWrongly', { method: method.label, ...wrong })));
  return pass(say('player.increaseRight'), {
    'other-signature': unlikeHandout(method, 'increaseScore'),
  } satisfies DiceNotes);
}
