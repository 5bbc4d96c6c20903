import { say, sequence } from '../../../messages/message';
import { clipped } from '../../../support/words';
import type { Program } from '../../java/jvm/studentJvm';
import { USUAL_NUMBER } from '../driver/answerer';
import { comparesTexts, isNumber } from '../driver/choices';
import { askedAt, type Crash, type Play } from '../driver/play';
import { isUsedAsName } from '../evidence/names';
import { STATEMENTS } from '../evidence/words';
import { unclear, wrong, type GameVerdict } from './gameVerdict';

/** What a program brings on itself. A missing file, screen or command may be the grader's doing. */
const BUG =
  /^(NullPointer|\w*IndexOutOfBounds|Arithmetic|ClassCast|NoSuchElement|InputMismatch|IllegalState|NumberFormat|\w+Format\w+|ConcurrentModification|NegativeArraySize|UnsupportedOperation)Exception$|^StackOverflowError$/;
const SURROUNDINGS = ['File', 'Files', 'FileReader', 'getResource', 'getResourceAsStream', 'getenv'];
const WINDOWS = ['JFrame', 'Frame', 'Stage', 'JPanel', 'JDialog'];

/** The verdict on a play that did not come to its end, or had no roll. */
export function troubleIn(play: Play, program: Program): GameVerdict | undefined {
  const { ending, crash, reason } = play.end;
  const hasRolled = play.rolls.length > 0;
  const stage = hasRolled ? 'no end' : 'no roll';
  if (crash) return judgeCrash(play, crash, program);
  if (reason) return unclear('crash', reason, { play });
  if (ending === 'threaded') return unclear('crash', say('console.threads'), { play });
  if (ending === 'flooded') return unclear(stage, say('console.printsForever'), { play });
  if (ending === 'stuck')
    return unclear(stage, say(hasRolled ? 'console.noWayToEnd' : 'console.noWayToRoll'), { play });
  return hasRolled ? undefined : judgeNoRoll(play, program);
}

function judgeCrash(play: Play, { type, message = '', deliberate, frame }: Crash, program: Program): GameVerdict {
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
  const where = isClosed ? { suspects: [{ statement: STATEMENTS.closes }] } : { at: frame };
  return wrong(stage, crashes, { play, ...where, expected: say('expected.end') });
}

function judgeNoRoll(play: Play, program: Program): GameVerdict {
  const { questions } = play;
  if (opensWindow(program) || needsSurroundings(program))
    return unclear('no roll', say('console.needsSurroundings'), { play });
  if (questions.some(({ site, typed }) => isNumber(typed) && askedAt(play, site).length === Number(USUAL_NUMBER))) {
    return wrong('shape', say('console.neverRolls'), { play, expected: say('expected.rollEachRound') });
  }
  const mayWantWord = questions.some((each) => each.wants !== 'number' && !isUsedAsName(play, each));
  if (mayWantWord && comparesTexts(program)) return unclear('no roll', say('console.noWayToRoll'), { play });
  const message = say(questions.length === 0 ? 'console.endsAtOnce' : 'console.endsWithoutRoll');
  return wrong('no roll', message, { play, expected: say('expected.game') });
}

export function opensWindow(program: Program): boolean {
  return uses(program, WINDOWS);
}

function needsSurroundings(program: Program): boolean {
  return uses(program, SURROUNDINGS) || program.types.some(({ unit }) => unit.source.text.includes('System.console'));
}

function uses({ types }: Program, names: readonly string[]): boolean {
  return types.some(({ unit }) => names.some((name) => unit.names.has(name)));
}
