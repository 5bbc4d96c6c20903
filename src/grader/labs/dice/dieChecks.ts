import { say, sequence } from '../../../messages/message';
import { isField, unlikeHandout, type Member } from '../../engine/member';
import { fail, pass } from '../../engine/verdict';
import { about, classCheck, type ClassVerdict, type Experiment, type Subject } from './classCheck';
import type { DiceNotes } from './diceNotes';
import { DIE } from './roles';

interface SidesSeen {
  readonly maker: Member;
  /** The getters, and then the fields, that give a new die's number of sides. */
  readonly readings: readonly Member[];
  /** Of a die made with 4, after another was made with 6. */
  readonly sidesOfFirst?: number;
}

interface RollSeen {
  readonly roll: Member;
  readonly returnsNumber: boolean;
  /** The fields of type Random. */
  readonly generators: readonly Member[];
  /** The getter, or else the field, that changes with rolls and only with them. */
  readonly value?: Member;
  readonly rolls?: readonly PairRolled[];
  /** The same again, with the student's own seeds in force. */
  readonly seededRolls?: readonly PairRolled[];
  readonly clockReadings?: number;
}

/** One die is rolled and read, and then another. */
interface PairRolled {
  readonly returned?: number;
  readonly shown: number;
  /** By the first die, after the other was rolled. */
  readonly shownLater: number;
  readonly other: number;
}

export const DIE_CLASS: Subject = { role: DIE, ifAbsent: say('die.absent') };

export const sidesCheck = classCheck(
  { requirement: 'Die: sides', subject: DIE_CLASS, part: 'sides', method: '<init>' },
  ({ run }: Experiment<SidesSeen>) =>
    run((seen) => ({ ...judgeSides(seen), learned: { sidesMembers: seen.readings.map(({ name }) => name) } })),
);

export const rollCheck = classCheck(
  { requirement: 'Die: roll', subject: DIE_CLASS, part: 'roll' },
  ({ run }: Experiment<RollSeen>) => run((seen) => about(seen.roll, judgeRoll(seen))),
);

function judgeSides({ maker, readings: [sides], sidesOfFirst = 0 }: SidesSeen): ClassVerdict {
  if (!sides) return fail(say('die.sidesNotKept'));
  if (isField(sides)) return fail(say('die.needsSidesGetter', { variable: sides.name }));
  if (sidesOfFirst !== 4) return fail(say('die.sidesShared', { sides: sidesOfFirst }), say('hint.sidesNotStatic'));
  return pass(say('die.sidesRight'), {
    'other-signature': maker.parameters !== 1 && say('die.otherConstructor'),
  } satisfies DiceNotes);
}

function judgeRoll(seen: RollSeen): ClassVerdict {
  const { roll, value, rolls = [], returnsNumber } = seen;
  if (!value) {
    return fail(say('die.valueNotStored', { method: roll.label }), returnsNumber && say('die.returningIsNotEnough'));
  }
  if (rolls.some(({ shown, shownLater }) => shown !== shownLater)) {
    return { ...fail(say('die.valueShared'), say('hint.valueNotStatic')), learned: { isShared: true } };
  }
  if (isField(value)) return fail(say('die.needsValueGetter', { variable: value.name }));
  for (const { shown, returned = shown } of rolls) {
    if (returned === shown) continue;
    return fail(say('die.returnsOtherValue', { roll: roll.label, returned, getter: value.label, shown }));
  }
  return pass(say('die.rollRight'), notesOn(seen));
}

function notesOn({ roll, generators, seededRolls = [], clockReadings = 0 }: RollSeen): DiceNotes {
  const asInTheHandout = generators.some(({ isPrivate, isStatic }) => isPrivate && isStatic);
  return {
    'other-signature': unlikeHandout(roll, 'roll'),
    'no-random-field': generators.length === 0 && sequence(say('die.noRandomField'), say('die.randomAsked')),
    'random-not-private-static': generators.length > 0 && !asInTheHandout && say('die.randomAsked'),
    'fixed-seed': seededRolls.every(({ shown, other }) => shown === other) && say('die.fixedSeed'),
    'clock-seed': clockReadings >= seededRolls.length && say('die.clockSeed'),
  };
}
