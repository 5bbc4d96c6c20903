import type { TableView } from '../game/kinds';
import type { Role } from '../route';
import { savedTokens } from '../savedGames';

export interface Invitation {
  guest: string;
  role: Role;
}

/** The links that this viewer may hand out. */
export function invitationsOf({ id, players }: TableView, role: Role): Invitation[] {
  const spectators: Invitation = { guest: 'Spectators', role: { as: 'spectator' } };
  if (role.as === 'everyone') return [{ guest: 'Players', role }, spectators];
  const tokens = role.as === 'host' && savedTokens(id);
  if (!tokens) return [spectators];
  const seats = players.flatMap(({ id: seat, name, bot }): Invitation[] => {
    const token = tokens.seats[seat];
    const hasNamesake = players.some((other) => other.name === name && other.id !== seat);
    const guest = hasNamesake ? `Seat ${seat + 1}: ${name}` : name;
    return token && !bot ? [{ guest, role: { as: 'seat', seat, token } }] : [];
  });
  return [...seats, spectators, { guest: 'Host (you)', role: { as: 'host', tokens } }];
}
