import { say, sequence } from '../../../messages/message';
import { clipped } from '../../../support/words';
import type { Program } from '../../java/jvm/studentJvm';
import { MAX_ASKINGS, USUAL_NUMBER } from '../driver/answerPlan';
import { comparesTexts } from '../driver/choices';
import { onlyMakesDice } from '../driver/dice';
import { sitesOf, type Crash, type Play } from '../driver/play';
import { isUsedAsName } from '../evidence/names';
import { isName, isNumber, STATEMENTS } from '../evidence/words';
import { unclear, wrong, type GameVerdict } from './gameVerdict';

/** What a program brings on itself. A missing file, screen or command may be the grader's doing. */
const BUG =
  /^(NullPointer|\w*IndexOutOfBounds|Arithmetic|ClassCast|NoSuchElement|InputMismatch|IllegalState|NumberFormat|\w+Format\w+|ConcurrentModification|NegativeArraySize|UnsupportedOperation)Exception$|^StackOverflowError$/;
const SURROUNDINGS = ['File', 'Files', 'FileReader', 'getResource', 'getResourceAsStream', 'getenv'];
const WINDOWS = ['JFrame', 'Frame', 'Stage', 'JPanel', 'JDialog'];
/** No game means to print this many characters at one go. */
const FLOOD = 100_000;

/** The verdict on a play that did not come to its end, or had no roll. */
export function troubleIn(play: Play): GameVerdict | undefined {
  const { ending, crash, reason } = play.end;
  const hasRolled = play.rolls.length > 0;
  const [stage, expected] = [hasRolled ? 'no end' : 'no roll', say('expected.end')] as const;
  if (crash) return judgeCrash(play, crash);
  if (reason) return unclear('crash', reason, { play });
  if (ending === 'threaded') return unclear('crash', say('console.threads'), { play });
  if (floodsByItself(play)) return wrong('crash', say('console.printsForever'), { play, expected });
  if (ending === 'flooded') return unclear(stage, say('console.printsForever'), { play });
  if (ending === 'stuck') {
    const evidence = { play, suspects: [{ loopDepth: 0 }], expected };
    if (hasEndlessRounds(play)) return wrong('shape', say('console.endlessRounds', { rounds: MAX_ASKINGS }), evidence);
    return unclear(stage, say(hasRolled ? 'console.noWayToEnd' : 'console.noWayToRoll'), { play });
  }
  if (!hasRolled) return judgeNoRoll(play);
  return hasRoundsWithoutRolls(play) ? neverRolls(play) : undefined;
}

export function neverRolls(play: Play): GameVerdict {
  return wrong('shape', say('console.neverRolls'), { play, expected: say('expected.rollEachRound') });
}

/** Wrong input is never held against a game, so the last answer must be one that has led to a roll before. */
function floodsByItself(play: Play): boolean {
  const last = play.steps.at(-2);
  if (play.end.ending !== 'flooded' || play.end.printed.length < FLOOD || play.rolls.length === 0) return false;
  const taken = play.until(play.rolls.at(-1)).questions;
  return last?.type !== 'question' || taken.some(({ site, typed }) => site === last.site && typed === last.typed);
}

/** One player is asked for one number again and again, more often than all the settings together explain. */
function hasEndlessRounds(play: Play): boolean {
  const [site, ...others] = sitesOf(play.after(play.rolls[0]).questions);
  const guesses = site && others.length === 0 ? play.askedAt(site).filter(({ typed }) => isNumber(typed)) : [];
  const settings = play.opening.filter((each) => each.site !== site && isNumber(each.typed));
  const most = settings.reduce((product, { typed }) => product * Number(typed), 1);
  const isEndless = guesses.length === MAX_ASKINGS + 1 && play.rolls.length >= MAX_ASKINGS;
  return isEndless && most < MAX_ASKINGS && play.opening.filter(({ typed }) => isName(typed)).length === 1;
}

/** A number is asked for in each round, and nothing is drawn but the first value of a die. */
function hasRoundsWithoutRolls(play: Play): boolean {
  const numbers = play.afterLastRoll.questions.filter(({ typed }) => isNumber(typed));
  const hasRounds = numbers.some(({ site }) => play.askedAt(site).length === USUAL_NUMBER);
  return hasRounds && play.rolls.length < USUAL_NUMBER - 1 && onlyMakesDice(play);
}

function judgeCrash(play: Play, { type, message = '', deliberate, frame }: Crash): GameVerdict {
  const { program } = play;
  const stage = play.rolls.length > 0 ? 'crash' : 'crash at the start';
  const thrown = clipped(message === '' ? type : `${type}: ${message}`, 200).replace(/\.$/, '');
  const typed = play.questions.at(-1)?.typed;
  const isBug = BUG.test(type) || (type === 'IllegalArgumentException' && message.startsWith('bound must'));
  const isOverAnswer =
    typed === '' ? /Format|StringIndex/.test(type) : type === 'NumberFormatException' && !message.endsWith('""');
  const isOverSurroundings =
    (type === 'NullPointerException' && needsSurroundings(program)) ||
    (frame?.method === 'main' && /length 0$/.test(message) && type.startsWith('Array') && typed === undefined);
  if (!isBug || deliberate || isOverAnswer || isOverSurroundings) {
    return unclear(stage, say('console.stops', { thrown }), { play, at: frame });
  }
  const isClosed =
    (type === 'NoSuchElementException' || message === 'Scanner closed') &&
    program.types.some(({ unit }) => STATEMENTS.closes.test(unit.source.text));
  const crashes = sequence(say('console.crashes', { thrown }), isClosed && say('hint.closedScanner'));
  const where = isClosed ? { suspects: [STATEMENTS.closes] } : { at: frame };
  return wrong(stage, crashes, { play, ...where, expected: say('expected.end') });
}

function judgeNoRoll(play: Play): GameVerdict {
  const { questions, program } = play;
  if (opensWindow(program) || needsSurroundings(program))
    return unclear('no roll', say('console.needsSurroundings'), { play });
  if (hasRoundsWithoutRolls(play)) return neverRolls(play);
  const mayWantWord = questions.some((each) => each.wants !== 'number' && !isUsedAsName(play, each));
  if (mayWantWord && comparesTexts(program)) return unclear('no roll', say('console.noWayToRoll'), { play });
  const message = say(questions.length === 0 ? 'console.endsAtOnce' : 'console.endsWithoutRoll');
  return wrong('no roll', message, { play, expected: say('expected.game') });
}

export function opensWindow({ types }: Program): boolean {
  return types.some(({ unit }) => WINDOWS.some((name) => unit.names.has(name)));
}

function needsSurroundings({ types }: Program): boolean {
  return types.some(
    ({ unit }) => SURROUNDINGS.some((name) => unit.names.has(name)) || unit.source.text.includes('System.console'),
  );
}
