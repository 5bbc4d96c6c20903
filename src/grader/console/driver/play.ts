import type { Message } from '../../../messages/message';
import type { Program } from '../../java/jvm/studentJvm';
import { linesOf, NUMBER, templateOf } from '../evidence/words';

export interface Frame {
  /** As Class.forName takes it. */
  readonly type: string;
  readonly method: string;
  readonly line: number;
  readonly instruction: number;
}

/** The student's calls that led to a question or a draw, the innermost first. Equal sites are one object. */
export type Site = readonly Frame[];

/** What the program printed, and the variables that it changed, since the step before. */
export interface Output {
  readonly printed: string;
  /** By names like `Player#2.score`: see java/harness/console/Variables.java. */
  readonly changes: Readonly<Record<string, number | string>>;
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

/** The lowest and highest faces can be asked for before anything is known of the die. */
export type Face = number | 'lowest' | 'highest';

export interface Roll extends Output {
  readonly type: 'roll';
  readonly site: Site;
  readonly draw: Draw;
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

/** A number on the screen. Its `source` is the same each time that one statement prints it. */
export interface Figure {
  readonly source: string;
  readonly value: number;
  readonly line: string;
  readonly step: Step;
}

/** Steps of a play that follow one another, and what the program did in them. */
export class Stretch {
  readonly questions: readonly Question[];
  readonly rolls: readonly Roll[];

  constructor(readonly steps: readonly Step[]) {
    this.questions = steps.filter((step) => step.type === 'question');
    this.rolls = steps.filter((step) => step.type === 'roll');
  }

  /** The steps whose output came after `from`, up to and with `to`. Without either, that end is open. */
  after(from: Step | undefined, to?: Step): Stretch {
    const { steps } = this;
    return new Stretch(steps.slice(from ? steps.indexOf(from) + 1 : 0, to ? steps.indexOf(to) + 1 : undefined));
  }

  until(to: Step | undefined): Stretch {
    return this.after(undefined, to);
  }

  get afterLastRoll(): Stretch {
    return this.after(this.rolls.at(-1));
  }

  /** The questions before the first roll. */
  get opening(): readonly Question[] {
    return this.until(this.rolls[0]).questions;
  }

  askedAt(site: Site): Question[] {
    return this.questions.filter((question) => question.site === site);
  }

  get text(): string {
    return this.steps.map(({ printed }) => printed).join('\n');
  }

  /** The last value of each variable that has changed. */
  get changes(): Output['changes'] {
    return Object.assign({}, ...this.steps.map(({ changes }) => changes)) as Output['changes'];
  }

  get figures(): Figure[] {
    return this.steps.flatMap((step) =>
      linesOf(step.printed).flatMap((line) => {
        const [values, template] = [line.match(NUMBER)?.map(Number) ?? [], templateOf(line)];
        return values.map((value, index) => ({ source: `${index} ${template}`, value, line, step }));
      }),
    );
  }

  prints(value: number): boolean {
    return this.figures.some((figure) => figure.value === value);
  }

  /** Whether a variable takes this value. */
  stores(value: number): boolean {
    return this.steps.some(({ changes }) => Object.values(changes).includes(value));
  }

  has(value: number): boolean {
    return this.prints(value) || this.stores(value);
  }
}

/** One run of a program. Its last step is its `end`. */
export class Play extends Stretch {
  constructor(
    readonly program: Program,
    exchanges: readonly Step[],
    readonly end: End,
  ) {
    super([...exchanges, end]);
  }

  get isComplete(): boolean {
    return this.end.ending === 'finished' || this.end.ending === 'left';
  }
}

/** In the order of their first use. */
export function sitesOf(steps: readonly { site: Site }[]): Site[] {
  return [...new Set(steps.map(({ site }) => site))];
}

/** The last line that was printed before a question. */
export function promptOf({ printed }: Output): string {
  return linesOf(printed).at(-1) ?? '';
}

/** Questions with the same text count as one, since a program may have its code once for each player. */
export function isLike(one: Prompt, other: Prompt): boolean {
  return one.site === other.site || templateOf(promptOf(one)) === templateOf(promptOf(other));
}

/** What the variables of one field have in common, as `Player.score`. */
export function fieldOf(variable: string): string {
  return variable.replace(/#\d*|\[\d+\]/g, '');
}
