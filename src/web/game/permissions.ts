import type { Role } from '../route';
import type { TableView } from './kinds';

const OPEN_TO_EVERY_SEAT: readonly string[] = ['winGame', 'newRace', 'takeTurn'];

/** A link may claim more than it can prove, such as the host's address opened in another browser. */
export function effectiveRole(claimed: Role, view: TableView, token: string | undefined): Role {
  if (view.access === 'open') return claimed.as === 'spectator' ? claimed : { as: 'everyone' };
  const isSeated = claimed.as !== 'seat' || claimed.seat < view.players.length;
  return token !== undefined && isSeated ? claimed : { as: 'spectator' };
}

export function mayTake(role: Role, view: TableView, operation: string): boolean {
  if (role.as === 'spectator' || !view.legalActions.includes(operation)) return false;
  return role.as !== 'seat' || OPEN_TO_EVERY_SEAT.includes(operation) || view.currentPlayerId === role.seat;
}

export function maySwitchClock(role: Role): boolean {
  return role.as === 'host' || role.as === 'everyone';
}
