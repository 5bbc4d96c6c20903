import { say, sequence } from '../../../messages/message';
import { clipped } from '../../../support/words';
import { getterTakes, unlikeHandout, type Member } from '../../engine/member';
import { fail, pass } from '../../engine/verdict';
import { about, classCheck, learning, once, type ClassVerdict, type Subject } from './classCheck';
import type { DiceNotes } from './diceNotes';
import { RETURN, rollCheck, sidesCheck } from './dieChecks';
import { otherSizesCheck, sixSidesCheck } from './fairnessChecks';
import { PLAYER } from './roles';

/** Each getter and setter here is one that works, or else one whose name says that it should. */
interface NameSeen {
  /** The field that has the name. */
  readonly variable?: Member;
  readonly getter?: Member;
  /** What it gives for Alva, for Bartek, who is made next, and for Alva again. */
  readonly names?: readonly (string | null)[];
}

interface ScoreSeen {
  readonly variable: Member;
  readonly start: number;
  readonly getter?: Member;
  /** By the getter, for a score of 41. */
  readonly shown?: number;
  readonly setter?: Member;
  /** What a score of 41 becomes when the setter is given 7. */
  readonly set?: number;
}

interface IncreaseSeen {
  readonly method: Member;
  readonly trials: readonly { readonly before: number; readonly after: number }[];
}

const CONSTRUCTOR = { name: '<init>' };
const SCORE_STATEMENT = /=|\+\+|--|score|point/i;

export const PLAYER_CLASS: Subject = { role: PLAYER, experiments: 'PlayerExperiments', ifAbsent: say('player.absent') };

/** Every check of Player needs these, as its constructor may make a die and roll it. */
export const DIE_CHECKS = [sidesCheck, rollCheck, sixSidesCheck, otherSizesCheck];

export const nameCheck = classCheck(PLAYER_CLASS, 'name', DIE_CHECKS, once(judgeName), CONSTRUCTOR.name);
export const scoreCheck = classCheck(PLAYER_CLASS, 'score', DIE_CHECKS, once(judgeScore), CONSTRUCTOR.name);
export const increaseCheck = classCheck(
  PLAYER_CLASS,
  'increaseScore',
  [...DIE_CHECKS, scoreCheck],
  once(judgeIncrease),
);

function judgeName({ variable, getter, names = [] }: NameSeen): ClassVerdict {
  // A constructor may change the letter case.
  const [first, second, firstLater] = names.map((name) => name?.toLowerCase());
  if (!variable && first !== 'alva') return about(CONSTRUCTOR, fail(say('player.nameNotKept')), /name|namn/i);
  if (!getter) return about(variable ?? CONSTRUCTOR, fail(say('player.needsNameGetter')));
  if (first !== 'alva' || second !== 'bartek') {
    const [given, returned] = first === 'alva' ? ['Bartek', names[1]] : ['Alva', names[0]];
    const seen = { getter: getter.label, given, returned: clipped(JSON.stringify(returned), 60) };
    return about(getter, fail(say('player.otherName', seen)), RETURN);
  }
  if (firstLater !== 'alva') {
    return about(variable ?? getter, fail(say('player.nameShared'), variable?.isStatic && say('hint.nameNotStatic')));
  }
  return pass(say('player.nameRight'), { 'other-signature': getterTakes(getter) } satisfies DiceNotes);
}

/** Names every fault, and points at the first. */
function judgeScore(seen: ScoreSeen): ClassVerdict {
  const { variable, start, getter } = seen;
  const shared = say('player.scoreShared', { variable: variable.name });
  if (variable.isStatic) return about(variable, fail(shared, say('hint.scoreNotStatic')));
  const setsStart = new RegExp(`\\b${variable.name} *=`);
  const startsWrong = start !== 0 && about(variable, fail(say('player.startsWithPoints', { score: start })), setsStart);
  const faults = [startsWrong, getterFault(seen), setterFault(seen)].filter((fault) => fault !== false);
  const message = sequence(...faults.map((fault) => fault.message));
  if (faults[0]) return learning({ ...faults[0], message }, { start });
  return pass(say('player.scoreRight'), { 'other-signature': !!getter && getterTakes(getter) } satisfies DiceNotes);
}

function getterFault({ variable, getter, shown = 0 }: ScoreSeen): ClassVerdict | false {
  if (!getter) return about(variable, fail(say('player.needsScoreGetter', { variable: variable.name })));
  return shown !== 41 && about(getter, fail(say('player.otherScore', { getter: getter.label, shown })), RETURN);
}

function setterFault({ variable, setter, set = 0 }: ScoreSeen): ClassVerdict | false {
  if (!setter) return about(variable, fail(say('player.needsScoreSetter', { variable: variable.name })));
  if (setter.parameters === 0) return about(setter, fail(say('player.setterTakesNothing', { setter: setter.label })));
  return set !== 7 && about(setter, fail(say('player.setsWrongly', { setter: setter.label, set })), SCORE_STATEMENT);
}

function judgeIncrease({ method, trials }: IncreaseSeen): ClassVerdict {
  const wrong = trials.find(({ before, after }) => after !== before + 1);
  if (wrong)
    return about(method, fail(say('player.increasesWrongly', { method: method.label, ...wrong })), SCORE_STATEMENT);
  return pass(say('player.increaseRight'), {
    'other-signature': unlikeHandout(method, 'increaseScore'),
  } satisfies DiceNotes);
}
