// Which answers roll and hold, and which of the players is a computer.
import { say } from '../../../../messages/message';
import { itemAt, range } from '../../../../rules/lists';
import { choicesFor } from '../../../console/driver/choices';
import { isLike } from '../../../console/driver/play';
import { playerNamesIn } from '../../../console/evidence/names';
import { mentions, WORDS } from '../../../console/evidence/words';
import { wrong, type GameVerdict } from '../../../console/judging/gameVerdict';
import { playMoves, reactionOf, type Move, type PigPlay, type PigSetup } from './pigDriver';

const MAX_PAUSES = 2;
const MAX_REACTIONS = 5;
const MAX_FOUND = 3;
/** With more turns in a row than this that ask nothing, it is one computer that does not stop at a 1. */
const MOST_COMPUTERS = 7;

/** In the test, only a player who rolls three times in a row gets to 12, and only one who then rolls on gets to 14. */
const POT = 12;
const POT_ROLLED_ON = 14;

/** By what a question takes, the answers that stand for "anything else". */
const OTHER_ANSWERS = {
  number: ['1', '2', '0'],
  boolean: [],
  word: ['x', '1', '2'],
  line: ['', 'x', '1', '2'],
  key: ['', 'x'],
};

/** An answer is "roll" if the same player's pot grows by it, and "hold" if the turn passes. */
export class ControlsFinder {
  /** The plays that show best why no controls were found. */
  crashed?: PigPlay;
  furthest?: PigPlay;

  /** The setup with each pair of answers that may mean "roll" and "hold", the likeliest first. */
  async *find(setup: PigSetup): AsyncGenerator<PigSetup, void, void> {
    const { pending: prompt, play } = await this.play(setup, [3]);
    if (!prompt) return;
    /** One answer for each way in which the program reacts. */
    const answers = new Map<string, string>();
    const doubtful: PigSetup[] = [];
    let clearCount = 0;
    for (const answer of new Set([...choicesFor(prompt, play.program), ...OTHER_ANSWERS[prompt.wants]])) {
      const trial = await playMoves({ ...setup, roll: answer, hold: answer, other: '' }, [3, 4]);
      // The first answer is the likeliest to be one that the program has asked for.
      if (answers.size === 0 && trial.play.end.crash && mentions(prompt.printed, answer) > 0) this.crashed ??= trial;
      const reaction = reactionOf(trial, answer);
      if (answers.has(reaction) || answers.size === MAX_REACTIONS) continue;
      const others = [...answers.values()];
      answers.set(reaction, answer);
      for (const [roll, hold] of others.flatMap((other) => [[other, answer] as const, [answer, other] as const])) {
        const test = await this.play({ ...setup, roll, hold }, testMovesFor(1));
        const fit = fitOf(test);
        if (!fit) continue;
        const found = { ...test.setup, computer: setup.players === 2 && (await showsComputer(test)) ? 1 : undefined };
        if (fit === 'doubtful') doubtful.push(found);
        else yield found;
        if (fit === 'clear' && ++clearCount === MAX_FOUND) return;
      }
    }
    if (clearCount === 0) yield* doubtful.slice(0, MAX_FOUND);
    // A question to which all answers are the same is a pause, and the choice comes after it.
    const isPause = answers.size <= 1 && setup.pauses.length < MAX_PAUSES;
    if (isPause) yield* this.find({ ...setup, pauses: [...setup.pauses, prompt] });
  }

  private async play(setup: PigSetup, moves: readonly Move[]): Promise<PigPlay> {
    const played = await playMoves(setup, moves);
    if (played.made.length > (this.furthest?.made.length ?? -1)) this.furthest = played;
    return played;
  }
}

/** `doubtful` where the turn seems to pass, but the pot does not add up or is not emptied. */
function fitOf({ play, made, surprise }: PigPlay): 'clear' | 'doubtful' | undefined {
  const [first, second, third, hold, last] = made;
  if (!third) return undefined;
  const addsUp = play.after(third).has(POT) && !play.after(first, third).has(POT);
  // A goal that was lowered for testing may be reached already.
  if (!last) return addsUp && WORDS.wins.test(play.after(hold ?? third).text) ? 'doubtful' : undefined;
  if (addsUp && !play.after(last).has(POT_ROLLED_ON)) return 'clear';

  const next = playerNamesIn(play)[1];
  const namesNext = next && mentions(play.after(hold).text, next) > mentions(play.after(second, hold).text, next);
  const banks = addsUp && play.after(hold, last).stores(POT);
  return surprise === 'unasked roll' || namesNext || banks ? 'doubtful' : undefined;
}

/** The first player holds, and 1s pass the turn on to `seat`, who rolls twice. */
function testMovesFor(seat: number): Move[] {
  return [3, 4, 5, 'hold', ...range(seat - 1).map(() => 1), 2, 2];
}

/** Whether the last player of such a test, having rolled once, was given no choice. */
async function showsComputer(test: PigPlay): Promise<boolean> {
  const { setup, play, made, moves, surprise } = test;
  const at = moves.length - 2;
  const [first, hold, own] = [made[0], made[moves.indexOf('hold')], made[at]];
  if (!own) return false;
  if (surprise === 'unasked roll') return true;
  const next = play.after(own).questions[0];
  if (!next || hold?.type !== 'question') return false;
  // A computer that holds at once is followed by the question that opens the player's turn, and had none itself.
  const opener = play.until(first).questions.at(-1);
  const wasAsked = play.after(made[at - 1], own).questions.some((question) => isLike(question, next));
  if (next.site === opener?.site && !wasAsked) return true;
  if (isLike(hold, next)) return false;
  // Another question may only be a pause in the computer's turn.
  const held = await playMoves(setup, moves.toSpliced(-1, 0, 'hold'));
  return reactionOf(held, setup.hold, at) === reactionOf(test, setup.roll, at);
}

/** The setup with the seat of a single computer, which may or may not have been counted among the players. */
export async function withComputer(setup: PigSetup): Promise<PigSetup | GameVerdict | undefined> {
  const tests: PigPlay[] = [];
  const nextSeat = async (after: number, within: number, isComputer: boolean): Promise<number | undefined> => {
    for (let seat = after + 1; seat <= after + within; seat++) {
      const test = (tests[seat] ??= await playMoves(setup, testMovesFor(seat)));
      if ((await showsComputer(test)) === isComputer) return seat;
    }
    return undefined;
  };
  const computer = await nextSeat(0, setup.players, true);
  if (computer === undefined) return undefined;
  const player = await nextSeat(computer, MOST_COMPUTERS, false);
  if (player === undefined) return rollsAfterOne(itemAt(tests, computer + 1));
  const again = player === computer + 1 ? await nextSeat(player, setup.players, true) : undefined;
  const players = (again ?? 0) - computer;
  return players >= setup.players && players > computer ? { ...setup, players, computer } : undefined;
}

export function rollsAfterOne({ play }: PigPlay): GameVerdict {
  const at = play.rolls.findLast(({ face }) => face === 1)?.site;
  return wrong('rules', say('pig.rollsAfterOne'), { play, at, expected: say('expected.turnPasses') });
}
