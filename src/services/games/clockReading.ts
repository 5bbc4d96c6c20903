import type { Action } from '../../rules/rulebook';
import type { ClockReading } from '../../storage/records';
import type { LiveGame } from './liveGame';

// How a game's clock moves from one row of the log to the next.

export const NO_CLOCK: ClockReading = { deadline: null };

type Position = Pick<LiveGame, 'rules' | 'state'>;

/** The formality that the game waits for while it is nobody's turn, such as giving a race's point. */
export function awaitedFormality({ rules, state }: Position): Action | undefined {
  if (rules.awaitedPlayer(state) !== null) return undefined;
  const type = rules.legalActions(state).find((legal) => rules.formalities?.includes(legal));
  return type === undefined ? undefined : { type };
}

/** What is being timed: a player's turn, a formality, or nothing. */
function timedIn(position: Position): number | string | undefined {
  return position.rules.awaitedPlayer(position.state) ?? awaitedFormality(position)?.type;
}

export function clockAtCreation(turnSeconds: number | null, waits: boolean, now: number): ClockReading {
  if (turnSeconds === null) return NO_CLOCK;
  const left = turnSeconds * 1000;
  return waits ? { deadline: null, stopped: { why: 'waiting', left } } : { deadline: now + left };
}

/** The clock runs for a whole turn, however many actions that takes. `state` is what `action` led to. */
export function clockAfter(game: LiveGame, action: Action, state: unknown, now: number): ClockReading {
  const { record, rules, latest } = game;
  if (record.turnSeconds === null || rules.legalActions(state).length === 0) return NO_CLOCK;
  const abandons = rules.abandons?.(game.state, action);
  const starts = latest.stopped?.why === 'waiting' && !abandons && isPersonsMove(game, action);
  const { deadline, stopped } = (starts && resumedClock(game, now)) || latest;
  const timed = timedIn({ rules, state });
  if (timed === timedIn(game) && !abandons) return { deadline, stopped };
  const left = record.turnSeconds * 1000;
  if (stopped) return { deadline: null, stopped: { ...stopped, left } };
  return timed === undefined ? NO_CLOCK : { deadline: now + left };
}

/** Undefined if it is paused already. */
export function pausedClock({ record, latest }: LiveGame, now: number): ClockReading | undefined {
  if (latest.stopped?.why === 'paused') return undefined;
  const left = latest.deadline === null ? (record.turnSeconds ?? 0) * 1000 : Math.max(0, latest.deadline - now);
  return { deadline: null, stopped: { why: 'paused', left } };
}

/** Undefined if it is not standing still. */
export function resumedClock(game: LiveGame, now: number): ClockReading | undefined {
  const { stopped } = game.latest;
  if (!stopped) return undefined;
  return timedIn(game) === undefined ? NO_CLOCK : { deadline: now + stopped.left };
}

function isPersonsMove({ record, rules, state }: LiveGame, { type }: Action): boolean {
  return record.players[rules.awaitedPlayer(state) ?? -1]?.bot === null && !rules.formalities?.includes(type);
}
