import { say, sequence, type Message } from '../../../messages/message';
import { range } from '../../../rules/lists';
import { unlikeHandout, type Member } from '../../engine/member';
import { fail, pass } from '../../engine/verdict';
import { linesOf, type JavaField } from '../../java/sources/javaType';
import { about, classCheck, once, type ClassVerdict, type Experiment } from './classCheck';
import type { DiceNotes } from './diceNotes';
import { RETURN } from './dieChecks';
import { allRolled, anyRolled, facesInWords, firstMismatch, NO_DICE, type DiceHistory } from './faces';
import { DIE_CHECKS, increaseCheck, nameCheck, PLAYER_CLASS, scoreCheck } from './playerChecks';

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
  /** If so, it was given dice that are not the player's. */
  readonly takesDice: boolean;
  readonly withOne: Series;
  readonly withSeveral: Series;
  /** Another player's roll changes what getDieValue returns. */
  readonly isShared?: boolean;
}

interface Series {
  readonly dice: readonly DiceHistory[];
  /** What getDieValue returned after each roll, and whether calling it ever changed the faces. */
  readonly answers: readonly number[];
  readonly rolledAgain: boolean;
}

const NEW = /\bnew\b/;
const ROLL = /roll/i;

const SUBJECT = { ...PLAYER_CLASS, experiments: 'PlayerDiceExperiments' };

const addDie = classCheck(SUBJECT, 'addDie', DIE_CHECKS, once(judgeAddDie));
const rollDice = classCheck(SUBJECT, 'rollDice', [...DIE_CHECKS, addDie], once(judgeRollDice));
const getDieValue = classCheck(SUBJECT, 'getDieValue', [...DIE_CHECKS, addDie, rollDice], once(judgeGetDieValue));

/** What the games need. */
export const DIE_AND_PLAYER_CHECKS = [
  ...DIE_CHECKS,
  nameCheck,
  scoreCheck,
  increaseCheck,
  addDie,
  rollDice,
  getDieValue,
];

function judgeAddDie({ method, trials, suppliedSides }: AddDieSeen, { program }: Experiment): ClassVerdict {
  if (trials.some(({ shared }) => shared)) {
    const player = program.entry;
    const isOfDice = ({ line }: JavaField): boolean => /\b(dic?e|t.rning)/i.test(linesOf(player, line, line).join());
    const field = player.fields.find((each) => each.isStatic && isOfDice(each));
    const verdict = fail(say('player.dieShared'), field && say('hint.dieNotStatic'));
    const place = field && { file: player.file, line: field.line };
    return about(method, { ...verdict, place, learned: { isShared: true } }, NEW);
  }
  const [fault] = trials.flatMap((added) => addDieFault(method, added) ?? []);
  if (fault) return about(method, fail(fault), NEW);
  return pass(say('player.addDieRight'), {
    'other-signature': unlikeHandout(method, 'addDie', 1),
    'sides-from-main': suppliedSides && say('player.sidesFromMain'),
  } satisfies DiceNotes);
}

function addDieFault({ label: method, parameters }: Member, seen: DieAdded): Message | undefined {
  const { sides, added, sidesRead } = seen;
  if (added === 0) return sequence(say('player.noNewDie', { method }), say('hint.storeDie'));
  // The number may also be taken for how many dice to add.
  if (added === sides) return undefined;
  if (added > 1) return say('player.addsSeveralDice', { method, count: added });
  const [actual] = sidesRead;
  if (parameters === 0 || actual === undefined || sidesRead.includes(sides)) return undefined;
  return say('player.addsOtherSides', { method, sides, actual });
}

function judgeRollDice({ method, takesDice, withOne, withSeveral }: RollsSeen): ClassVerdict {
  if (!withOne.dice.some(anyRolled)) {
    const never = say('player.neverRolls', { method: method.label, calls: withOne.answers.length });
    return about(method, fail(never, takesDice && say('hint.ownDie')), ROLL);
  }
  if (!withSeveral.dice.some(allRolled)) {
    const [{ rolledCount: rolled, diceCount: count } = NO_DICE] = withSeveral.dice;
    return about(method, fail(say('player.rollsSomeDice', { method: method.label, rolled, count })), ROLL);
  }
  return pass(say('player.rollDiceRight'), {
    'other-signature': unlikeHandout(method, 'rollDice'),
  } satisfies DiceNotes);
}

function judgeGetDieValue({ method, takesDice, withOne, withSeveral, isShared }: RollsSeen): ClassVerdict {
  if (withOne.rolledAgain) return about(method, fail(say('player.rollsAgain', { method: method.label })), ROLL);
  let givesOneDie = false;
  for (const { dice, answers } of [withOne, withSeveral]) {
    const histories = dice.filter((history, index) => index === 0 || anyRolled(history));
    if (histories.some((history) => firstMismatch(history, answers) < 0)) continue;
    const [history = NO_DICE] = histories;
    const { rolls, diceCount } = history;
    givesOneDie = range(diceCount).some((die) => rolls.every((faces, index) => faces[die] === answers[index]));
    if (givesOneDie) continue;
    const wrong = firstMismatch(history, answers);
    const seen = { count: diceCount, faces: facesInWords(rolls[wrong]), answer: String(answers[wrong]) };
    const differs = say('player.otherDieValue', { method: method.label, ...seen });
    return about(method, fail(differs, takesDice && say('hint.ownDie')), RETURN);
  }
  if (isShared) return about(method, fail(say('player.valueShared', { method: method.label })), RETURN);
  return pass(say('player.dieValueRight'), {
    'other-signature': unlikeHandout(method, 'getDieValue'),
    'value-of-one-die': givesOneDie && say('player.valueOfOneDie', { method: method.label }),
  } satisfies DiceNotes);
}
