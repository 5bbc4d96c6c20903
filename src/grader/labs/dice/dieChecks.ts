import { isField, unlikeHandout, type Member } from '../../engine/member';
import type { Experiment } from './classCheck';
import { failed, passed, type DiceNotes, type Finding } from './diceNotes';
import { historyOf } from './substitutions';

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

export const sidesExperiment: Experiment<SidesSeen> = {
  requirement: 'Die: sides',
  name: 'sides',
  method: '<init>',
  decide: (trial) =>
    trial.run((seen) => {
      historyOf(trial.bench).sides = seen.readings.map(({ name }) => name);
      return judgeSides(seen);
    }),
};

export const rollExperiment: Experiment<RollSeen> = {
  requirement: 'Die: roll',
  name: 'roll',
  decide: (trial) => trial.run((seen) => ({ ...judgeRoll(seen), method: seen.roll.name })),
};

function judgeSides({ maker, readings: [sides], sidesOfFirst }: SidesSeen): Finding {
  if (!sides)
    return failed(
      'A die must keep its sides, but no variable or getter gives 4 for a die made with 4, and 6 for one made with 6.',
    );
  if (isField(sides)) return failed(`Die needs a getter for the number of sides, which is in ${sides.label}.`);
  if (sidesOfFirst !== 4) {
    return failed(
      `Making a die with 6 sides changed an earlier die from 4 sides to ${sidesOfFirst}. ` +
        'The number of sides must not be static.',
    );
  }
  return passed('The die keeps its number of sides and has a getter for it.', {
    'other-signature': maker.parameters !== 1 && "The handout's constructor takes only the number of sides.",
  });
}

function judgeRoll(seen: RollSeen): Finding {
  const { roll, value, rolls = [], returnsNumber } = seen;
  if (!value) {
    return failed(
      `${roll.label} must store a new random value in the die, but roll after roll none of the die's variables ` +
        `changed.${returnsNumber ? ' Returning the number is not enough.' : ''}`,
    );
  }
  if (rolls.some(({ shown, shownLater }) => shown !== shownLater)) {
    return { ...failed('Rolling one die changed the value of another. The value must not be static.'), isShared: true };
  }
  if (isField(value)) {
    return failed(`Die needs a getter that returns the current value, from ${value.label}, without rolling again.`);
  }
  const odd = rolls.find(({ returned, shown }) => (returned ?? shown) !== shown);
  if (odd) return failed(`${roll.label} returned ${odd.returned}, but then ${value.label} gave ${odd.shown}.`);
  return passed('roll() stores a new value, and a getter returns it.', notesOn(seen));
}

function notesOn({ roll, generators, seededRolls = [], clockReadings = 0 }: RollSeen): DiceNotes {
  const asked = 'The handout asks for the Random to be a private static field.';
  const asInTheHandout = generators.some(({ isPrivate, isStatic }) => isPrivate && isStatic);
  return {
    'other-signature': unlikeHandout(roll, 'roll'),
    'no-random-field': generators.length === 0 && `The die has no Random field. ${asked}`,
    'random-not-private-static': generators.length > 0 && !asInTheHandout && asked,
    'fixed-seed':
      seededRolls.every(({ shown, other }) => shown === other) &&
      'Two dice made together roll the same numbers. Give Random no seed.',
    'clock-seed':
      clockReadings >= seededRolls.length &&
      'Each roll reads the clock, so rolls within one millisecond may be alike. Keep one Random, with no seed.',
  };
}
