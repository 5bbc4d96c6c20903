import { choicesFor } from '../../../console/driver/choices';
import { playerNamesIn } from '../../../console/evidence/names';
import { mentions, WORDS } from '../../../console/evidence/words';
import { playMoves, reactionOf, type Move, type PigPlay, type PigSetup } from './pigDriver';
import { showsComputer, testMovesFor } from './pigSeats';

const MAX_PAUSES = 2;
const MAX_REACTIONS = 5;
const MAX_FOUND = 3;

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
  return surprise === 'unasked roll' || namesNext || (addsUp && play.after(hold, last).stores(POT))
    ? 'doubtful'
    : undefined;
}
