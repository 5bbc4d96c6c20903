import type { PigState } from '../../../rules/pig/pig';
import { choicesFor } from '../driver/choices';
import type { Faces } from '../driver/dice';
import type { Play, Prompt, Question, Roll, Site, Throw } from '../driver/play';
import { typistFor, type Route } from '../driver/route';
import { GIVE_UP, LEAVE, type Driver, type Stop } from '../driver/session';
import type { Typist } from '../driver/typist';
import { promptOf, templateOf } from '../evidence/screen';
import { tossFace } from './toss';

/** A roll with that face, or a hold. */
export type Move = number | 'hold';

const MAX_QUESTIONS_A_MOVE = 6;

export interface PigTable {
  readonly route: Route;
  readonly faces: Faces;
  /** The questions that come again only when another game begins. */
  readonly setupSites: readonly Site[];
  /** The rolls that decide who begins. */
  readonly tossSites: readonly Site[];
}

/** How a program is told to roll and to hold. */
export interface Controls {
  readonly roll: string;
  readonly hold: string;
  /** Questions that come between a roll and the choice. */
  readonly pauses: readonly Prompt[];
  /** For the other questions within a game. */
  readonly aside?: string;
}

export interface PigPlay {
  readonly play: Play;
  /** The step of each move that was made. */
  readonly made: readonly (Question | Roll)[];
  /** What the program did that no move was left for. */
  readonly surprise?: 'unasked roll' | 'roll after the end' | 'refusal';
  /** The choice that the play was left at. */
  readonly pending?: Prompt;
  readonly choiceSites: readonly Site[];
  readonly asides: readonly Prompt[];
}

/** A scripted game as the program played it, beside the rulebook's state after each move. */
export interface Match extends PigPlay {
  readonly moves: readonly Move[];
  readonly states: readonly PigState[];
  /** In the order of play. */
  readonly names: readonly string[];
}

/** Makes the moves. With `toTheEnd` they finish the game, and the play goes on until the program agrees or not. */
export async function playMoves(
  table: PigTable,
  controls: Controls,
  moves: readonly Move[],
  toTheEnd = false,
): Promise<PigPlay> {
  const driver = new PigDriver(table, controls, moves, toTheEnd);
  const play = await table.route.session.play(driver);
  const { surprise, pending, choiceSites, asides } = driver;
  const made = driver.made.flatMap((index) => play.steps[index] ?? []).filter((step) => step.type !== 'end');
  return { play, made, surprise, pending, choiceSites: [...choiceSites], asides };
}

class PigDriver implements Driver {
  readonly isRoll: Driver['isRoll'];
  readonly faces: Faces;
  readonly made: number[] = [];
  readonly choiceSites = new Set<Site>();
  readonly asides: Prompt[] = [];
  surprise?: PigPlay['surprise'];
  pending?: Prompt;
  private readonly typist: Typist;
  private mustChoose = false;
  private tossCount = 0;

  constructor(
    private readonly table: PigTable,
    private readonly controls: Controls,
    private readonly moves: readonly Move[],
    private readonly toTheEnd: boolean,
  ) {
    this.isRoll = table.route.isRoll;
    this.faces = table.faces;
    this.typist = typistFor(table.route);
  }

  roll({ site }: Throw, before: readonly unknown[]): number | Stop {
    if (this.made.length === 0 && this.table.tossSites.includes(site)) return tossFace(this.tossCount++);
    const move = this.moves[this.made.length];
    const mayHaveWon = this.toTheEnd && this.made.length >= this.moves.length - 1;
    if (this.mustChoose && !mayHaveWon) return this.surprised('unasked roll');
    if (typeof move !== 'number') return this.surprised('roll after the end');
    this.made.push(before.length);
    this.mustChoose = move !== 1;
    return move;
  }

  answer(prompt: Prompt, before: readonly (Question | Roll)[]): string | Stop {
    const { site } = prompt;
    const [first] = this.made;
    if (first === undefined) return this.typist.answer(prompt, before);
    if (before.length - (this.made.at(-1) ?? 0) > MAX_QUESTIONS_A_MOVE) return GIVE_UP;
    const movesLeft = this.moves.length - this.made.length;
    const isNew = !before.slice(first).some((step) => step.site === site);
    if (this.table.setupSites.includes(site) || (this.toTheEnd && movesLeft <= 1 && isNew)) return LEAVE;
    if (this.mustChoose && !this.controls.pauses.some((pause) => isLike(pause, prompt)))
      return this.choose(prompt, before.length);

    const last = before.at(-1);
    const wasToldToRoll = last?.type === 'question' && last.site === site && this.made.at(-1) !== before.length - 1;
    if (this.choiceSites.has(site)) return wasToldToRoll ? this.surprised('refusal') : this.controls.roll;
    this.asides.push(prompt);
    return this.answerAside(prompt, before, wasToldToRoll);
  }

  private choose(prompt: Prompt, index: number): string | Stop {
    const move = this.moves[this.made.length];
    if (move === undefined) {
      this.pending = prompt;
      return LEAVE;
    }
    this.mustChoose = false;
    this.choiceSites.add(prompt.site);
    if (move !== 'hold') return this.controls.roll;
    this.made.push(index);
    return this.controls.hold;
  }

  /** What led to the first roll will lead to others. Failing that, a word for rolling is the best guess. */
  private answerAside(prompt: Prompt, before: readonly (Question | Roll)[], isRepeat: boolean): string | Stop {
    const { roll, aside } = this.controls;
    const opening = before.slice(0, this.made[0]).filter((step) => step.type === 'question');
    const earlier = opening.findLast((question) => isLike(question, prompt));
    const choices = choicesFor(prompt, this.table.route.session.program);
    const answer =
      aside ??
      (earlier && choices.includes(earlier.typed)
        ? earlier.typed
        : choices.includes(roll) || roll === ''
          ? roll
          : undefined);
    const fits =
      answer !== undefined &&
      (answer !== '' || prompt.wants === 'line') &&
      (prompt.wants !== 'number' || /^\d+$/.test(answer));
    return fits && !isRepeat ? answer : this.typist.answer(prompt, before);
  }

  private surprised(surprise: PigPlay['surprise']): Stop {
    this.surprise = surprise;
    return LEAVE;
  }
}

/** A program may have its code once for each player. */
function isLike(one: Prompt, other: Prompt): boolean {
  return one.site === other.site || templateOf(promptOf(one)) === templateOf(promptOf(other));
}
