// All of the page's address is in the fragment, which a browser sends to no server, proxy or log.
import type { GameKind } from '../contract/game';
import { isTableKind, type TableKind } from './game/kinds';

/** `everyone` plays all seats of an open game. The host's token stays out of the address, which a projector shows. */
export type Role = { as: 'everyone' | 'host' | 'spectator' } | { as: 'seat'; seat: number; token: string };

export interface GameLink {
  kind: TableKind;
  id: string;
  role: Role;
}

export type Route =
  { page: 'lobby'; kind?: TableKind } | { page: 'tournament'; id: string } | ({ page: 'game' } & GameLink);

export function parseRoute(fragment: string): Route {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  const tournament = fields.get('tournament');
  if (tournament) return { page: 'tournament', id: tournament };
  const kind = fields.get('game');
  if (!isTableKind(kind)) return { page: 'lobby' };
  const id = fields.get('id');
  return id ? { page: 'game', kind, id, role: parseRole(fields) } : { page: 'lobby', kind };
}

function parseRole(fields: URLSearchParams): Role {
  const [as, seat, token] = [fields.get('as'), fields.get('seat') ?? '', fields.get('token') ?? ''];
  // Anything else could not go into an HTTP header.
  if (/^\d+$/.test(seat) && /^[!-~]+$/.test(token)) return { as: 'seat', seat: Number(seat), token };
  return { as: as === 'everyone' || as === 'host' ? as : 'spectator' };
}

export function gameFragment({ kind, id, role }: GameLink): string {
  const fields = new URLSearchParams({ game: kind, id });
  if (role.as === 'seat') {
    fields.set('seat', String(role.seat));
    fields.set('token', role.token);
  } else if (role.as !== 'spectator') fields.set('as', role.as);
  return `#${fields}`;
}

export function lobbyFragment(kind: GameKind): string {
  return `#game=${kind}`;
}

export function tournamentFragment(id: string): string {
  return `#${new URLSearchParams({ tournament: id })}`;
}
