import type { Fact } from '../../rules/facts';
import type { Action, Refusal, Rulebook, Setup } from '../../rules/rulebook';
import type { ScenarioDraft } from '../scenarios/draft';
import type { Scenario, StateKey, Trace, TraceSetup, TraceState, TraceStep } from '../../contract/trace';
import type { ClaimRules } from './claims';

/** An action as the rules played it. A refused one has no facts and leaves the state as it was. */
export interface Played<State, F extends Fact = Fact> {
  readonly step: TraceStep;
  readonly before: State;
  readonly after: State;
  readonly facts: readonly F[];
  readonly refusal?: Refusal;
}

/** Where in which trace a step stands. */
export interface Context {
  readonly trace: Trace;
  readonly index: number;
  readonly scenario: Scenario | undefined;
  readonly strict: boolean;
}

export type StepKey = Exclude<keyof TraceStep, 'state'>;
export type FaultKey = StateKey | StepKey | keyof TraceSetup | 'game' | 'steps' | 'state';

export interface Fault {
  readonly key: FaultKey;
  readonly expected: unknown;
  readonly actual: unknown;
  /** What is wrong, in whole sentences. */
  readonly sentence: string;
}

/** What the checker knows about a game besides its rules: how its traces are written, and how to explain it. */
export interface Judge<S extends Setup = Setup, State = unknown, F extends Fact = Fact> {
  readonly rules: Rulebook<S, State, Action, F>;
  /** Each action, with the keys of a step that say what the player chose. */
  readonly actions: Readonly<Record<string, readonly StepKey[]>>;
  /** The claims that a trace of this game may make, the most telling first. */
  readonly claimRules: ClaimRules;
  /** Marks depend on these, so a released set never changes: add a new one, with new scenario names. */
  readonly scenarioSets: Readonly<Record<string, readonly ScenarioDraft[]>>;
  /** Throws `Unreadable` if a setting is missing. */
  readSetup(setup: TraceSetup): S;
  writeSetup(setup: S, start: State): TraceSetup;
  /** What is against the rules in a readable setup. */
  setupFault?(setup: TraceSetup): Fault | undefined;
  /** What chance gave an action. */
  writeChance(played: Played<State, F>): Partial<TraceStep>;
  /** A new object with the claims besides the standing. One that is undefined does not matter now. */
  claims(played: Played<State, F>): TraceState;
  /** The situation and the action, as the clause that follows "Step 7: ". */
  story(played: Played<State, F>): string;
  /** The rule that a wrong value of `key` overlooks. */
  lesson(played: Played<State, F>, key: FaultKey): string | undefined;
  /** Whether a claim that differs from ours is just as right. */
  excuses?(played: Played<State, F>, key: StateKey, context: Context): boolean;
  /** The ruling that the step departs from, if that accounts for everything in `wrong`. */
  departure?(played: Played<State, F>, wrong: readonly FaultKey[], context: Context): string | undefined;
  /** A state that a program may have moved on to from this one, at a moment of its own choosing. */
  unseenMove?(state: State): State | undefined;
  /** Equal for two states that one trace can have led to, exactly when they are the same. */
  fingerprint?(state: State): number;
}

export function actionOf({ actions }: Judge, step: TraceStep): Action {
  const action: Action & Record<string, unknown> = { type: step.action };
  for (const key of actions[step.action] ?? []) action[key] = step[key];
  if (step.abandon) action.abandon = true;
  return action;
}

/** Every claim that the rules make after the step. */
export function claimsAfter<State, F extends Fact>(
  judge: Judge<Setup, State, F>,
  played: Played<State, F>,
): TraceState {
  const standing = judge.rules.standing(played.after);
  const claims = judge.claims(played);
  claims.scores = standing.scores as number[];
  claims.currentPlayerId = judge.rules.awaitedPlayer(played.after) ?? undefined;
  claims.winnerIds = standing.winnerIds as number[];
  claims.finished = standing.finished;
  return claims;
}
