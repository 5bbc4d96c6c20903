import { range } from '../../../rules/lists';
import { unlikeHandout, type Member } from '../../engine/member';
import type { Experiment } from './classCheck';
import { allRolled, facesInWords, firstMismatch, historiesOf, NO_DICE, type Faces } from './faces';
import { failed, passed, type Finding } from './diceNotes';

interface AddDieSeen {
  readonly method: Member;
  readonly trials: readonly DieAdded[];
  readonly suppliedSides: boolean;
}

interface DieAdded {
  readonly sides: number;
  /** How many of the player's dice are new. */
  readonly added: number;
  /** What the first new die says of its sides. */
  readonly sidesRead: readonly number[];
  /** Whether another player has that die too. */
  readonly shared: boolean;
}

/** Series of rolls by a player who was given one die, and by one who was given three. */
interface RollsSeen {
  readonly method: Member;
  readonly withOne: readonly Rolled[];
  readonly withSeveral: readonly Rolled[];
}

interface Rolled {
  readonly faces: Faces;
  /** What getDieValue then returned. */
  readonly answer?: number;
}

export const addDieExperiment: Experiment<AddDieSeen> = {
  requirement: 'Player: addDie',
  name: 'addDie',
  decide: (trial) => trial.run(judgeAddDie),
};

export const rollDiceExperiment: Experiment<RollsSeen> = {
  requirement: 'Player: rollDice',
  name: 'rollDice',
  decide: (trial) => trial.run(judgeRollDice),
};

export const getDieValueExperiment: Experiment<RollsSeen> = {
  requirement: 'Player: getDieValue',
  name: 'getDieValue',
  decide: (trial) => trial.run(judgeGetDieValue),
};

function judgeAddDie({ method, trials, suppliedSides }: AddDieSeen): Finding {
  const [fault] = trials.flatMap((added) => addDieFault(method, added) ?? []);
  if (fault) return { ...failed(fault, method), isShared: trials.some(({ shared }) => shared) };
  return passed('addDie gives the player a new die.', {
    'other-signature': unlikeHandout(method, 'addDie', 1),
    'sides-from-main': suppliedSides && 'Without main, addDie() makes a die of 0 sides; the check gave it some.',
  });
}

function addDieFault({ label, parameters }: Member, { sides, added, sidesRead, shared }: DieAdded): string | undefined {
  if (added === 0) return `After ${label} the player has no new die. Store it in the player's own variable.`;
  if (shared) return 'Giving one player a die gave it to another as well. The die must not be static.';
  // The number may also be taken for how many dice to add.
  if (added === sides) return undefined;
  if (added > 1) return `${label} must add one die, but it added ${added}.`;
  if (parameters === 0 || sidesRead.length === 0 || sidesRead.includes(sides)) return undefined;
  return `${label} was asked for a die with ${sides} sides, but the player got one with ${sidesRead[0]}.`;
}

function judgeRollDice({ method, withOne, withSeveral }: RollsSeen): Finding {
  if (historiesOf(withOne).every(({ rolledCount }) => rolledCount === 0)) {
    const never = `its value never changed in ${withOne.length} calls`;
    return failed(`${method.label} must roll the player's own die, but ${never}.`, method);
  }
  const histories = historiesOf(withSeveral);
  if (!histories.some(allRolled)) {
    const [{ rolledCount, diceCount } = NO_DICE] = histories;
    return failed(`${method.label} rolls only ${rolledCount} of the player's ${diceCount} dice.`, method);
  }
  return passed("rollDice rolls the player's dice.", { 'other-signature': unlikeHandout(method, 'rollDice') });
}

function judgeGetDieValue({ method, withOne, withSeveral }: RollsSeen): Finding {
  let givesOneDie = false;
  for (const series of [withOne, withSeveral]) {
    const answers = series.map(({ answer }) => answer);
    const histories = historiesOf(series).filter(({ rolledCount }, index) => index === 0 || rolledCount > 0);
    if (histories.some((history) => firstMismatch(history, answers) < 0)) continue;
    const [history = NO_DICE] = histories;
    const { rolls, diceCount } = history;
    givesOneDie = range(diceCount).some((die) => rolls.every((faces, index) => faces[die] === answers[index]));
    if (givesOneDie) continue;
    const wrong = firstMismatch(history, answers);
    return failed(
      `After a roll the player's ${diceCount === 1 ? 'die' : 'dice'} showed ${facesInWords(rolls[wrong])}, ` +
        `but ${method.label} returned ${answers[wrong]}.`,
      method,
    );
  }
  return passed('getDieValue returns what was rolled.', {
    'other-signature': unlikeHandout(method, 'getDieValue'),
    'value-of-one-die':
      givesOneDie && `With several dice, ${method.label} returns the value of one of them, not their sum.`,
  });
}
