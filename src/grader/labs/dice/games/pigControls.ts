import { choicesFor } from '../../../console/driver/choices';
import { stepsAfter, type Prompt } from '../../../console/driver/play';
import { playerNamesIn } from '../../../console/evidence/names';
import { mentions, textOf, turnsUp } from '../../../console/evidence/screen';
import { WORDS } from '../../../console/evidence/words';
import { kindOf, playMoves, type Controls, type Move, type PigPlay, type PigSetup } from './pigDriver';
import { showsComputer, testMovesFor } from './pigSeats';

const MAX_PAUSES = 2;
const MAX_KINDS = 5;
const MAX_CLEAR = 3;

/** Only a player who rolls three times in a row gets to 12, and only one who then rolls on gets to 14. */
const TEST_MOVES = testMovesFor(1);
const POT = 12;
const POT_ROLLED_ON = 14;

/** An answer is "roll" if the same player's pot grows by it, and "hold" if the turn passes. */
export class ControlsFinder {
  private best?: PigPlay;
  private crashed?: PigPlay;

  constructor(private readonly setup: PigSetup) {}

  /** The likeliest first. A question to which all answers are the same is a pause, and the choice comes after it. */
  async *find(): AsyncGenerator<Controls> {
    for (let pauses: Prompt[] = []; pauses.length <= MAX_PAUSES;) {
      const { pending } = await this.play({ roll: '', hold: '', pauses }, [3]);
      if (!pending) return;
      const kinds = new Map<string, string>();
      yield* this.findAt(pending, pauses, kinds);
      if (kinds.size > 1) return;
      pauses = [...pauses, pending];
    }
  }

  /** The play that shows best why no controls were found. */
  async furthest(): Promise<PigPlay> {
    return this.crashed ?? this.best ?? this.play({ roll: '', hold: '', pauses: [] }, [3]);
  }

  /** `kinds` gets one answer for each way in which the program reacts. */
  private async *findAt(
    prompt: Prompt,
    pauses: readonly Prompt[],
    kinds: Map<string, string>,
  ): AsyncGenerator<Controls> {
    const doubtful: Controls[] = [];
    let clearCount = 0;
    for (const answer of answersTo(prompt, this.setup)) {
      const reaction = await playMoves(this.setup, { roll: answer, hold: answer, pauses, other: '' }, [3, 4]);
      // The first answer is the likeliest to be one that the program has asked for.
      if (kinds.size === 0 && reaction.play.end.crash && mentions(prompt.printed, answer) > 0)
        this.crashed ??= reaction;
      const kind = kindOf(reaction, answer);
      if (kinds.has(kind) || kinds.size === MAX_KINDS) continue;
      const others = [...kinds.values()];
      kinds.set(kind, answer);
      for (const [roll, hold] of others.flatMap((other) => [[other, answer] as const, [answer, other] as const])) {
        const test = await this.play({ roll, hold, pauses }, TEST_MOVES);
        const fit = fitOf(test);
        if (!fit) continue;
        const hasComputer = this.setup.players === 2 && (await showsComputer(this.setup, { roll, hold, pauses }, test));
        const controls = { roll, hold, pauses, computer: hasComputer ? 1 : undefined };
        if (fit === 'doubtful') {
          doubtful.push(controls);
          continue;
        }
        yield controls;
        if (++clearCount === MAX_CLEAR) return;
      }
    }
    if (clearCount === 0) yield* doubtful.slice(0, MAX_CLEAR);
  }

  private async play(controls: Controls, moves: readonly Move[]): Promise<PigPlay> {
    const played = await playMoves(this.setup, controls, moves);
    if (played.made.length > (this.best?.made.length ?? -1)) this.best = played;
    return played;
  }
}

/** The last ones stand for "anything else". */
function answersTo(prompt: Prompt, { plan }: PigSetup): string[] {
  const choices = choicesFor(prompt, plan.session.program);
  const others = {
    number: ['1', '2', '0'],
    boolean: [],
    word: ['x', '1', '2'],
    line: ['', 'x', '1', '2'],
    key: ['', 'x'],
  };
  return [...new Set([...choices, ...others[prompt.wants]])];
}

/** `doubtful` where the turn seems to pass, but the pot does not add up or is not emptied. */
function fitOf({ play, made, surprise }: PigPlay): 'clear' | 'doubtful' | undefined {
  const [first, , third, hold, last] = made;
  if (!third) return undefined;
  const addsUp = turnsUp(POT, stepsAfter(play, third)) && !turnsUp(POT, stepsAfter(play, first, third));
  // A goal that was lowered for testing may be reached already.
  if (!last) return addsUp && WORDS.wins.test(textOf(stepsAfter(play, hold ?? third))) ? 'doubtful' : undefined;
  if (addsUp && !turnsUp(POT_ROLLED_ON, stepsAfter(play, last))) return 'clear';

  const othersNamedIn = (text: string): number =>
    playerNamesIn(play)
      .slice(1, 2)
      .reduce((count, name) => count + mentions(text, name), 0);
  const whileRolling = othersNamedIn(textOf(stepsAfter(play, made[1], hold)));
  const passesTurn = surprise === 'unasked roll' || othersNamedIn(textOf(stepsAfter(play, hold))) > whileRolling;
  const banks = stepsAfter(play, hold, last).some(({ changes }) => Object.values(changes).includes(POT));
  return passesTurn || (addsUp && banks) ? 'doubtful' : undefined;
}
