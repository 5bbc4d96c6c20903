import { say, sequence, type Message } from '../../../messages/message';
import { getterTakes, isField, unlikeHandout, type Member } from '../../engine/member';
import { fail, pass } from '../../engine/verdict';
import { about, classCheck, learning, once, type ClassVerdict, type Subject } from './classCheck';
import type { DiceNotes } from './diceNotes';
import { DIE } from './roles';

interface SidesSeen {
  readonly maker: Member;
  /** The getters, and then the fields, that give a new die's number of sides. */
  readonly readings: readonly Member[];
  /** The one that works, or else one whose name says that it should. */
  readonly getter?: Member;
  /** What it gives for a die made with 4, and again after another was made with 6. */
  readonly sides?: number;
  readonly sidesLater?: number;
}

interface RollSeen {
  readonly roll: Member;
  readonly returnsNumber: boolean;
  /** The fields of type Random. */
  readonly generators: readonly Member[];
  /** The field, or else the getter, that changes with rolls and only with them. */
  readonly variable?: Member;
  /** One that changes so too, or else one whose name says that it should. */
  readonly getter?: Member;
  readonly getterWorks?: boolean;
  readonly rolls?: readonly PairRolled[];
  /** The same again, with the student's own seeds in force. */
  readonly seededRolls?: readonly PairRolled[];
  readonly clockReadings?: number;
}

/** One die is rolled and its getter called, and then another is rolled. The rest is read from `variable`. */
interface PairRolled {
  readonly returned?: number;
  readonly stored: number;
  readonly shown: number;
  readonly afterGetter: number;
  readonly afterOther: number;
  readonly other: number;
}

/** The line of roll that draws the number. */
export const DRAW = /next\w+\(|random\(/i;
export const RETURN = /\breturn\b/;

export const DIE_CLASS: Subject = { role: DIE, experiments: 'DieExperiments', ifAbsent: say('die.absent') };

const decideSides = once((seen: SidesSeen) =>
  learning(judgeSides(seen), { ofDie: { sides: seen.readings.map(({ name }) => name) } }),
);
const decideRoll = once((seen: RollSeen) => learning(judgeRoll(seen), { ofDie: { roll: seen.roll.name } }));

export const sidesCheck = classCheck(DIE_CLASS, 'sides', [], decideSides, '<init>');
export const rollCheck = classCheck(DIE_CLASS, 'roll', [], decideRoll);

function judgeSides({ maker, readings, getter, sides = 0, sidesLater = 0 }: SidesSeen): ClassVerdict {
  const variable = readings.find(isField);
  if (readings.length === 0) return about(maker, fail(say('die.sidesNotKept')), /=/);
  if (!getter) return about(variable ?? maker, fail(say('die.needsSidesGetter', { variable: variable?.name ?? '' })));
  if (sides !== 4 || !readings.some(({ label }) => label === getter.label)) {
    return about(getter, fail(say('die.otherSides', { getter: getter.label, sides })), RETURN);
  }
  if (sidesLater !== 4) {
    const advice = variable?.isStatic && say('hint.sidesNotStatic');
    return about(variable ?? getter, fail(say('die.sidesShared', { sides: sidesLater }), advice));
  }
  return pass(say('die.sidesRight'), {
    'other-signature': maker.parameters !== 1 ? say('die.otherConstructor') : getterTakes(getter),
  } satisfies DiceNotes);
}

function judgeRoll(seen: RollSeen): ClassVerdict {
  const { roll, variable, getter, rolls = [], returnsNumber } = seen;
  if (!variable) {
    const notStored = say('die.valueNotStored', { method: roll.label });
    return about(roll, fail(notStored, returnsNumber && say('die.returningIsNotEnough')), DRAW);
  }
  if (rolls.some(({ afterGetter, afterOther }) => afterGetter !== afterOther)) {
    const shared = fail(say('die.valueShared'), variable.isStatic && say('hint.valueNotStatic'));
    return learning(about(variable, shared), { isShared: true });
  }
  if (!getter) return about(variable, fail(say('die.needsValueGetter', { variable: variable.name })));
  const fault = getterFault(getter.label, seen);
  if (fault) return about(getter, fail(fault), /roll|return/i);
  for (const { shown, returned = shown } of rolls) {
    if (returned === shown) continue;
    const differs = say('die.returnsOtherValue', { roll: roll.label, returned, getter: getter.label, shown });
    return about(roll, fail(differs), RETURN);
  }
  return pass(say('die.rollRight'), notesOn(getter, seen));
}

/** A getter may differ from the variable, as when it adds 1 to a number from 0 to 5, but only to show a face. */
function getterFault(getter: string, { rolls = [], getterWorks }: RollSeen): Message | undefined {
  if (!getterWorks && rolls.some(({ stored, afterGetter }) => stored !== afterGetter)) {
    return say('die.getterRolls', { getter });
  }
  const isFace = (value: number): boolean => value >= 1 && value <= 6;
  const storesFaces = rolls.every(({ stored }) => isFace(stored));
  const wrong = rolls.find(({ stored, shown }) => (getterWorks ? storesFaces && !isFace(shown) : shown !== stored));
  return wrong && say('die.otherValue', { getter, stored: wrong.stored, shown: wrong.shown });
}

function notesOn(getter: Member, { roll, generators, seededRolls = [], clockReadings = 0 }: RollSeen): DiceNotes {
  const asInTheHandout = generators.some(({ isPrivate, isStatic }) => isPrivate && isStatic);
  return {
    'other-signature': unlikeHandout(roll, 'roll') || getterTakes(getter),
    'no-random-field': generators.length === 0 && sequence(say('die.noRandomField'), say('die.randomAsked')),
    'random-not-private-static': generators.length > 0 && !asInTheHandout && say('die.randomAsked'),
    'fixed-seed': seededRolls.every(({ stored, other }) => stored === other) && say('die.fixedSeed'),
    'clock-seed': clockReadings >= seededRolls.length && say('die.clockSeed'),
  };
}
