// What a lab tells the console judge, and what the judge tells it. The judge itself is in judging/judge.ts.
import type { Message } from '../../messages/message';
import type { Rulebook } from '../../rules/rulebook';
import type { CheckContext, Step } from '../engine/check';
import type { Role } from '../engine/roles';
import type { Program } from '../java/jvm/studentJvm';
import type { JavaType } from '../java/sources/javaType';
import type { Rulings } from '../settings';
import type { Steering, VerifiedPlan } from './driver/answerPlan';
import type { Faces } from './driver/dice';
import type { Play } from './driver/play';
import type { GameVerdict } from './judging/gameVerdict';
import type { Match } from './judging/match';
import type { Track } from './judging/scores';
import type { Setting } from './judging/survey';

/** A number that a game is set up with. Each but `players` is a key of a rulebook's setup. */
export type Parameter = 'players' | 'dice' | 'rounds' | 'sides' | 'goal';
export type Values = Partial<Record<Parameter, number>> & { readonly players: number };

/** What is demanded of a parameter. With neither field, a program may ask for it or have any fixed number. */
export interface Demand {
  /** Typed if the program asks, and what it must use if it does not. */
  readonly value?: number;
  readonly mustAsk?: boolean;
}

export interface ConsoleGame {
  readonly title: string;
  readonly optional: boolean;
  /** Of a class, method or package that is meant as this game. */
  readonly name: RegExp;
  /** A method that the handout gives to this game alone. */
  readonly helper?: string;
  /** The class that plays it through the Gradable interface instead. */
  readonly gradable?: Role;
  /** A game that students may have turned this one into, and what to tell the teacher then. */
  readonly rewritten?: { readonly as: ConsoleGame; readonly doubt: Message };
  /** What each of its notes means, by a code that rubrics name and that therefore never changes. */
  readonly notes: Readonly<Record<string, string>>;
  readonly rulebook: Rulebook;
  /** In the order in which a question is tried as each. */
  parameters(rulings: Rulings): Task['demands'];
  readonly mustAskName?: boolean;
  /** Whether its rolls must be those of the hand-in's own die class. */
  readonly mustUseDie?: boolean;
  /** The numbers that are typed, in turn, to see what a question sets. */
  readonly trialValues: readonly number[];
  /** For a game that only the right choices bring to an end: how to play just its beginning. */
  readonly preview?: Steering;
  /** Whether a play that is not named after the game is worth judging as it. */
  couldBe(sample: Play): boolean;
  /** A fault that shows in any play, and saves the search for settings. */
  plainFault?(sample: Play): GameVerdict | undefined;
  /** The likeliest first. They are tried until one passes. A verdict says why there is none. */
  interpretations(setup: Setup): Iterable<Interpretation | GameVerdict> | AsyncIterable<Interpretation | GameVerdict>;
}

/** What a program is judged as. */
export interface Task {
  readonly game: ConsoleGame;
  readonly demands: Partial<Record<Parameter, Demand>>;
  /** The answers that a faulty piece may lose or distort. */
  readonly unreliable: readonly (Parameter | 'name')[];
}

/** A setting that is taken for a parameter. */
export interface Asked extends Setting {
  readonly parameter: Parameter;
  readonly typed: number;
}

/** A program that is set up for a game's scripts. */
export interface Setup extends Task {
  readonly plan: VerifiedPlan;
  readonly faces: Faces;
  readonly asked: Partial<Record<Parameter, Asked>>;
  /** The questions for numbers that set no parameter. */
  readonly others: readonly Setting[];
}

/** One guess at what a program's rolls, and its questions within the game, mean. */
export interface Interpretation {
  /** What the program plays with, which may not be what was typed. */
  readonly values: Values;
  /** Each plays one game with the program and the rulebook. The first must give scores that nothing equals by chance. */
  readonly scripts: Iterable<() => Promise<Match>>;
  /** For a game that must name its winners: games that differ only in who wins. */
  readonly winnerScripts?: Interpretation['scripts'];
  /** Failures that were found beside the scripts. */
  readonly faults?: readonly GameVerdict[];
  /** After a failure: this reading for another setup, with what further experiments find. Read anew if absent. */
  reread?(setup: Setup): Promise<Interpretation>;
  /** So unlikely that only a pass counts. */
  readonly isLongShot?: true;
  /** How much a number looks as if it were meant as a score; 0 if it must not be blamed. */
  readonly scoreLikeness: (track: Track, matches: readonly Match[]) => number;
  /** The verdict when no number follows the score and none can be blamed. Absent if the scripts' ends prove it. */
  withoutScore?(matches: readonly Match[]): GameVerdict;
  /** A fault that shows whether or not the scores are right. */
  otherFault?(matches: readonly Match[]): GameVerdict | undefined;
  /** The verdict when all else is right, from the last set of scripts and the numbers on the screen. */
  conclude(matches: readonly Match[], printed: readonly Track[]): GameVerdict;
}

/** The console games of one lab, and the classes that they are played with. */
export interface ConsoleLab {
  /** A name that fits several games means the last of them. */
  readonly games: readonly ConsoleGame[];
  /** The checks of the pieces, which `faultsOf` may use. */
  readonly needs: readonly Step<unknown>[];
  /** Of a class that is a piece even if it is named after a game, as PigPlayer is. */
  readonly pieceName: RegExp;
  /** Whether the type is one that games use, such as a die or a player. */
  readonly isPiece: (type: JavaType) => boolean;
  readonly isDie: (type: JavaType) => boolean;
  faultsOf(context: CheckContext, program: Program): PieceFaults;
}

/** What follows for a game from the faults of its pieces, which have been charged already. */
export interface PieceFaults extends Pick<Task, 'unreliable'> {
  /** For java/harness/console/ConsoleProbes.java: working methods in place of the faulty ones, if there are any. */
  readonly substitution?: object;
  /** Whether a fault that nothing stands in for makes the scores of a right game wrong. */
  readonly distortsScores: boolean;
}
