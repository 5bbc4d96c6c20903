import type { Message } from '../../../messages/message';

export interface Frame {
  /** As Class.forName takes it. */
  readonly type: string;
  readonly method: string;
  readonly line: number;
  readonly instruction: number;
}

/** The student's calls that led to a question or a draw, the innermost first. Equal sites are one object. */
export type Site = readonly Frame[];

/** By names like `Player#2.score`: see java/harness/console/Variables.java. */
export type Variables = Readonly<Record<string, number | string>>;

/** What the program printed, and the variables that it changed, since the step before. */
export interface Output {
  readonly printed: string;
  readonly changes: Variables;
}

export interface Prompt extends Output {
  readonly site: Site;
  /** What the reading method takes. A number or a word cannot be empty. */
  readonly wants: 'number' | 'boolean' | 'word' | 'line' | 'key';
}

export interface Question extends Prompt {
  readonly type: 'question';
  readonly typed: string;
}

/** As java/harness/chance/Draw.java has it. */
export interface Draw {
  readonly kind: 'RANGE' | 'FRACTION' | 'BITS' | 'SHUFFLE';
  readonly origin: number;
  readonly bound: number;
}

export interface RollRequest extends Output {
  readonly site: Site;
  readonly draw: Draw;
}

/** The lowest and highest faces can be asked for before anything is known of the die. */
export type Face = number | 'lowest' | 'highest';

export interface Roll extends RollRequest {
  readonly type: 'roll';
  readonly face: Face;
}

export interface Crash {
  readonly type: string;
  readonly message?: string;
  /** Whether a throw statement of the student's did it. */
  readonly deliberate: boolean;
  readonly frame?: Frame;
}

export interface End extends Output {
  readonly type: 'end';
  /** `left` if the driver had seen what it came for, and `stuck` if it gave up. */
  readonly ending: 'finished' | 'left' | 'stuck' | 'crashed' | 'flooded' | 'threaded' | 'blocked';
  readonly crash?: Crash;
  /** For `blocked`. */
  readonly reason?: Message;
}

/** A step at which the program waited for the driver. */
export type Exchange = Question | Roll;
export type Step = Exchange | End;

/** One run of a program. */
export interface Play {
  /** The last one is `end`. */
  readonly steps: readonly Step[];
  readonly questions: readonly Question[];
  readonly rolls: readonly Roll[];
  readonly end: End;
}

export function playOf(steps: readonly Exchange[], end: End): Play {
  const rolls = steps.filter((step) => step.type === 'roll');
  return { steps: [...steps, end], questions: questionsAmong(steps), rolls, end };
}

export function isComplete({ end }: Play): boolean {
  return end.ending === 'finished' || end.ending === 'left';
}

export function askedAt({ questions }: Play, site: Site): Question[] {
  return questions.filter((question) => question.site === site);
}

/** In the order of their first use. */
export function sitesOf(steps: readonly { site: Site }[]): Site[] {
  return [...new Set(steps.map(({ site }) => site))];
}

/** The questions before the first roll. */
export function openingOf({ steps }: Play): Question[] {
  const firstOther = steps.findIndex((step) => step.type !== 'question');
  return steps.slice(0, firstOther) as Question[];
}

/** The steps whose output came after `from`, up to and with `to`. */
export function stepsAfter({ steps }: Play, from: Step | undefined, to?: Step): Step[] {
  return steps.slice(from ? steps.indexOf(from) + 1 : 0, to ? steps.indexOf(to) + 1 : undefined);
}

export function questionsAmong(steps: readonly Step[]): Question[] {
  return steps.filter((step) => step.type === 'question');
}

/** As they were when the program came to that step. */
export function variablesAt(play: Play, step: Step): Variables {
  return changesIn(stepsAfter(play, undefined, step));
}

export function changesIn(steps: readonly Output[]): Variables {
  return Object.assign({}, ...steps.map(({ changes }) => changes)) as Variables;
}

/** What the variables of one field have in common, as `Player.score`. */
export function fieldOf(variable: string): string {
  return variable.replace(/#\d*|\[\d+\]/g, '');
}
