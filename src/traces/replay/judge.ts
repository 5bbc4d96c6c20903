import type { Fact } from '../../rules/facts';
import type { Action, RefusalCode, Rulebook, Setup } from '../../rules/rulebook';
import type { Scenario, StateKey, Trace, TraceSetup, TraceState, TraceStep } from '../trace';

/** An action as the rules played it. A refused one has no facts and leaves the state as it was. */
export interface Played<State> {
  readonly step: TraceStep;
  readonly before: State;
  readonly after: State;
  readonly facts: readonly Fact[];
  readonly refusal?: RefusalCode;
}

/** Where in which trace a step stands. */
export interface Context {
  readonly trace: Trace;
  readonly index: number;
  readonly scenario: Scenario | undefined;
  readonly strict: boolean;
}

export type FaultKey = StateKey | Exclude<keyof TraceStep, 'state'> | keyof TraceSetup | 'game' | 'steps' | 'state';

export interface Fault {
  readonly key: FaultKey;
  readonly expected: unknown;
  readonly actual: unknown;
  /** What is wrong, in whole sentences. */
  readonly sentence: string;
}

/** What the checker knows about a game besides its rules: how its traces are written, and how to explain it. */
export interface Judge<S extends Setup = Setup, State = unknown> {
  readonly rules: Rulebook<S, State>;
  readonly actions: readonly string[];
  /** The claims that a trace of this game may make, the most telling first. */
  readonly keys: readonly StateKey[];
  /** Throws `Unreadable` if a setting is missing. */
  readSetup(setup: TraceSetup): S;
  writeSetup(setup: S, start: State): TraceSetup;
  /** What is against the rules in a readable setup. */
  setupFault?(setup: TraceSetup): Fault | undefined;
  /** What chance gave an action besides rolls. */
  writeChance?(played: Played<State>): Partial<TraceStep>;
  /** A new object with the claims besides the standing. One that is undefined does not matter now. */
  claims(played: Played<State>): TraceState;
  /** The situation and the action, as the clause that follows "Step 7: ". */
  story(played: Played<State>): string;
  /** The rule that a wrong value of `key` overlooks. */
  lesson(played: Played<State>, key: FaultKey): string | undefined;
  /** Whether a claim that differs from ours is just as right. */
  excuses?(played: Played<State>, key: StateKey, context: Context): boolean;
  /** The ruling that the step departs from, if that accounts for everything in `wrong`. */
  departure?(played: Played<State>, wrong: readonly FaultKey[], context: Context): string | undefined;
  /** A state that a program may have moved on to from this one, at a moment of its own choosing. */
  unseenMove?(state: State): State | undefined;
  /** Equal for two states that one trace can have led to, exactly when they are the same. */
  fingerprint?(state: State): number;
}

export function actionOf({ action, guess, card }: TraceStep): Action {
  return { type: action, guess, card } as Action;
}

/** Every claim that the rules make after the step. */
export function claimsAfter<State>(judge: Judge<Setup, State>, played: Played<State>): TraceState {
  const standing = judge.rules.standing(played.after);
  const claims = judge.claims(played);
  claims.scores = standing.scores as number[];
  claims.currentPlayerId = judge.rules.awaitedPlayer(played.after) ?? undefined;
  claims.winnerIds = standing.winnerIds as number[];
  claims.finished = standing.finished;
  return claims;
}
