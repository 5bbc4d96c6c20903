import { clipped } from '../../support/words';
import type { Program } from '../java/jvm/studentJvm';
import { comparesTexts, isNumber } from './driver/choices';
import { askedAt, type Crash, type Play } from './driver/play';
import { unsure, wrong, type Ruling } from './ruling';

/** What a program brings on itself. A missing file, screen or command may be the grader's doing. */
const BUG =
  /^(NullPointer|\w*IndexOutOfBounds|Arithmetic|ClassCast|NoSuchElement|InputMismatch|IllegalState|NumberFormat|\w+Format\w+|ConcurrentModification|NegativeArraySize|UnsupportedOperation)Exception$|^StackOverflowError$/;
const SURROUNDINGS = ['console', 'File', 'Files', 'FileReader', 'getResource', 'getResourceAsStream', 'getenv'];
const WINDOWS = ['JFrame', 'Frame', 'Stage', 'JPanel', 'JDialog'];

/** The ruling on a play that did not come to its end, or had no roll. */
export function troubleIn(play: Play, program: Program): Ruling | undefined {
  const { ending, crash, reason } = play.end;
  const stage = play.rolls.length > 0 ? 'no end' : 'no roll';
  if (crash) return ruleOnCrash(play, crash, program);
  if (ending === 'blocked') return unsure('crash', reason ?? '', { play });
  if (ending === 'threaded')
    return unsure('crash', 'It plays in several threads, which the grader cannot follow.', { play });
  if (ending === 'flooded') return unsure(stage, 'It prints without end.', { play });
  if (ending === 'stuck') {
    const what = play.rolls.length > 0 ? 'brings the game to an end' : 'leads to a roll of the die';
    return unsure(stage, `No answer that the grader tried ${what}.`, { play });
  }
  return play.rolls.length > 0 ? undefined : ruleOnNoRoll(play, program);
}

function ruleOnCrash(play: Play, { type, message = '', deliberate, frame }: Crash, program: Program): Ruling {
  const stage = play.rolls.length > 0 ? 'crash' : 'crash at the start';
  const thrown = clipped(message === '' ? type : `${type}: ${message}`, 200).replace(/\.$/, '');
  const typed = play.questions.at(-1)?.typed;
  const isBug = BUG.test(type) || (type === 'IllegalArgumentException' && message.startsWith('bound must'));
  const isOverAnswer =
    typed === '' ? /Format|StringIndex/.test(type) : type === 'NumberFormatException' && !message.endsWith('""');
  const isOverSurroundings =
    (type === 'NullPointerException' && uses(program, SURROUNDINGS)) ||
    (frame?.method === 'main' && /length 0$/.test(message) && type.startsWith('Array') && typed === undefined);
  if (!isBug || deliberate || isOverAnswer || isOverSurroundings) {
    return unsure(stage, `It stops with ${thrown}, and the grader cannot tell whose fault that is.`, {
      play,
      at: frame,
    });
  }
  const expected = 'The game goes on to its end.';
  const isClosed = type === 'NoSuchElementException' && uses(program, ['close']);
  const cause = isClosed ? ' Closing one Scanner on System.in ends the input for all.' : '';
  return wrong(stage, `The game crashes on correct input, with ${thrown}.${cause}`, { play, at: frame, expected });
}

function ruleOnNoRoll(play: Play, program: Program): Ruling {
  if (uses(program, [...WINDOWS, ...SURROUNDINGS])) {
    return unsure('no roll', 'It seems to need a window, a file or a real terminal.', { play });
  }
  const playsRounds = play.questions.some(({ site, typed }) => isNumber(typed) && askedAt(play, site).length === 4);
  if (playsRounds)
    return wrong('shape', 'The die is never rolled.', { play, expected: 'The die is rolled in each round.' });
  if (play.questions.length > 0 && comparesTexts(program)) {
    return unsure('no roll', 'No answer that the grader tried leads to a roll of the die.', { play });
  }
  const what = play.questions.length === 0 ? 'asking anything or rolling a die' : 'rolling a die';
  return wrong('no roll', `The program ends without ${what}.`, { play, expected: 'A game is played.' });
}

function uses({ types }: Program, names: readonly string[]): boolean {
  return types.some(({ unit }) => names.some((name) => unit.names.has(name)));
}
