import type { Fact } from '../rules/facts';
import type { GameKind } from '../rules/registry';
import type { Action, Setup } from '../rules/rulebook';
import { JUDGES } from './games/judges';
import { claimsAfter, type Played } from './replay/judge';
import type { TraceSetup, TraceState, TraceStep } from '../contract/trace';

/** One accepted action of a game, by a person or a bot. */
export interface RecordedAction {
  readonly action: Action;
  readonly facts: readonly Fact[];
  readonly before: unknown;
  readonly after: unknown;
}

/** The `setup` of a game's trace. `start` is the state before the first action. */
export function writeTraceSetup(game: GameKind, setup: Setup, start: unknown): TraceSetup {
  return JUDGES[game].writeSetup(setup, start);
}

/** The action as a step with every claim that matters. Steps are independent, so a long game can be written in pages. */
export function writeTraceStep(game: GameKind, { action, facts, before, after }: RecordedAction): TraceStep {
  const judge = JUDGES[game];
  const { type, ...chosen } = action;
  const played: Played<unknown> = { step: { action: type }, before, after, facts };
  return withoutUndefined<TraceStep>({
    action: type,
    playerId: judge.rules.abandons?.(before, action) ? undefined : (judge.rules.awaitedPlayer(before) ?? undefined),
    ...chosen,
    ...judge.writeChance(played),
    state: withoutUndefined<TraceState>(claimsAfter(judge, played)),
  });
}

function withoutUndefined<T extends object>(object: T): T {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
}
