import { say, sequence, type Message } from '../../../messages/message';
import { range } from '../../../rules/lists';
import { unlikeHandout, type Member } from '../../engine/member';
import { fail, pass } from '../../engine/verdict';
import { linesOf, type JavaField, type JavaType } from '../../java/sources/javaType';
import { about, classCheck, type ClassVerdict, type Experiment } from './classCheck';
import type { DiceNotes } from './diceNotes';
import { RETURN } from './dieChecks';
import { allRolled, facesInWords, firstMismatch, historiesOf, NO_DICE, type Faces } from './faces';
import { DIE_CHECKS, increaseScoreCheck, nameCheck, PLAYER_CLASS, scoreCheck } from './playerChecks';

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
  readonly withOne: readonly Rolled[];
  readonly withSeveral: readonly Rolled[];
  /** Another player's roll changes what getDieValue returns. */
  readonly isShared?: boolean;
}

interface Rolled {
  readonly faces: Faces;
  /** What getDieValue then returned, and whether calling it changed the faces. */
  readonly answer: number;
  readonly rolledAgain: boolean;
}

const addDieCheck = classCheck(
  { requirement: 'Player: addDie', subject: PLAYER_CLASS, part: 'addDie', needs: DIE_CHECKS },
  ({ run, program }: Experiment<AddDieSeen>) =>
    run((seen) => about(seen.method, judgeAddDie(seen, program.entry), /\bnew\b/)),
);

const rollDiceCheck = classCheck(
  { requirement: 'Player: rollDice', subject: PLAYER_CLASS, part: 'rollDice', needs: [...DIE_CHECKS, addDieCheck] },
  ({ run }: Experiment<RollsSeen>) => run((seen) => about(seen.method, judgeRollDice(seen), /roll/i)),
);

const getDieValueCheck = classCheck(
  {
    requirement: 'Player: getDieValue',
    subject: PLAYER_CLASS,
    part: 'getDieValue',
    needs: [...DIE_CHECKS, addDieCheck, rollDiceCheck],
  },
  ({ run }: Experiment<RollsSeen>) =>
    run((seen) => about(seen.method, judgeGetDieValue(seen), rollsAgain(seen) ? /roll/i : RETURN)),
);

/** What the games need. */
export const DIE_AND_PLAYER_CHECKS = [
  ...DIE_CHECKS,
  nameCheck,
  scoreCheck,
  increaseScoreCheck,
  addDieCheck,
  rollDiceCheck,
  getDieValueCheck,
];

function judgeAddDie({ method, trials, suppliedSides }: AddDieSeen, player: JavaType): ClassVerdict {
  if (trials.some(({ shared }) => shared)) {
    const isOfDice = ({ line }: JavaField): boolean => /\b(dic?e|t.rning)/i.test(linesOf(player, line, line).join());
    const field = player.fields.find((each) => each.isStatic && isOfDice(each));
    const verdict = fail(say('player.dieShared'), field && say('hint.dieNotStatic'));
    return { ...verdict, place: field && { file: player.file, line: field.line }, learned: { isShared: true } };
  }
  const [fault] = trials.flatMap((added) => addDieFault(method, added) ?? []);
  if (fault) return fail(fault);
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
  if (historiesOf(withOne).every(({ rolledCount }) => rolledCount === 0)) {
    return fail(
      say('player.neverRolls', { method: method.label, calls: withOne.length }),
      takesDice && say('hint.ownDie'),
    );
  }
  const histories = historiesOf(withSeveral);
  if (!histories.some(allRolled)) {
    const [{ rolledCount, diceCount } = NO_DICE] = histories;
    return fail(say('player.rollsSomeDice', { method: method.label, rolled: rolledCount, count: diceCount }));
  }
  return pass(say('player.rollDiceRight'), {
    'other-signature': unlikeHandout(method, 'rollDice'),
  } satisfies DiceNotes);
}

function rollsAgain({ withOne }: RollsSeen): boolean {
  return withOne.some(({ rolledAgain }) => rolledAgain);
}

function judgeGetDieValue(rollsSeen: RollsSeen): ClassVerdict {
  const { method, takesDice, withOne, withSeveral } = rollsSeen;
  if (rollsAgain(rollsSeen)) return fail(say('player.rollsAgain', { method: method.label }));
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
    const seen = { count: diceCount, faces: facesInWords(rolls[wrong]), answer: String(answers[wrong]) };
    return fail(say('player.otherDieValue', { method: method.label, ...seen }), takesDice && say('hint.ownDie'));
  }
  if (rollsSeen.isShared) return fail(say('player.valueShared', { method: method.label }));
  return pass(say('player.dieValueRight'), {
    'other-signature': unlikeHandout(method, 'getDieValue'),
    'value-of-one-die': givesOneDie && say('player.valueOfOneDie', { method: method.label }),
  } satisfies DiceNotes);
}
