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

/** What the program did since the step before. */
export interface News {
  readonly printed: string;
  readonly changes: Variables;
}

export interface Prompt extends News {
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

export interface Throw extends News {
  readonly site: Site;
  readonly draw: Draw;
}

/** The lowest and highest faces can be asked for before anything is known of the die. */
export type Face = number | 'lowest' | 'highest';

export interface Roll extends Throw {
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

export interface End extends News {
  readonly type: 'end';
  /** `left` if the driver had seen what it came for, and `stuck` if it gave up. */
  readonly ending: 'finished' | 'left' | 'stuck' | 'crashed' | 'flooded' | 'threaded' | 'blocked';
  readonly crash?: Crash;
  /** For `blocked`. */
  readonly reason?: string;
}

export type Step = Question | Roll | End;

/** One run of a program. */
export interface Play {
  /** The last one is `end`. */
  readonly steps: readonly Step[];
  readonly questions: readonly Question[];
  readonly rolls: readonly Roll[];
  readonly end: End;
}

export function playOf(steps: readonly (Question | Roll)[], end: End): Play {
  const questions = steps.filter((step) => step.type === 'question');
  return { steps: [...steps, end], questions, rolls: steps.filter((step) => step.type === 'roll'), end };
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

/** The steps whose news came after `from`, up to and with `to`. */
export function stepsAfter({ steps }: Play, from: Step | undefined, to?: Step): Step[] {
  return steps.slice(from ? steps.indexOf(from) + 1 : 0, to ? steps.indexOf(to) + 1 : undefined);
}

/** As they were when the program came to that step. */
export function variablesAt(play: Play, step: Step): Variables {
  return changesIn(stepsAfter(play, undefined, step));
}

export function changesIn(steps: readonly News[]): Variables {
  return Object.assign({}, ...steps.map(({ changes }) => changes)) as Variables;
}

/** `Player#2` of `Player#2.score`. */
export function ownerOf(variable: string): string {
  return variable.slice(0, variable.lastIndexOf('.'));
}

/** What the variables of one field have in common, as `Player.score`. */
export function fieldOf(variable: string): string {
  return variable.replace(/#\d*|\[\d+\]/g, '');
}
