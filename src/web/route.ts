// All of the page's address is in the fragment, which a browser sends to no server, proxy or log.
import type { Tokens } from '../contract/game';
import { isTableKind, type TableKind } from './game/kinds';

/**
 * `everyone` plays all seats of an open game. The host's tokens are in the address, which a projector shows,
 * only until a browser has taken them from the host's link.
 */
export type Role = { as: 'everyone' | 'spectator' } | { as: 'host'; tokens?: Tokens } | SeatRole;

export interface SeatRole {
  as: 'seat';
  seat: number;
  token: string;
}

export interface GameLink {
  kind: TableKind;
  id: string;
  role: Role;
}

/**
 * The teacher's link carries an assignment and its token, or else the service's course key and a label.
 * With an `id`, the page follows that hand-in.
 */
export interface CheckLink {
  assignment?: string;
  token?: string;
  key?: string;
  label?: string;
  id?: string;
}

export type Route =
  | { page: 'lobby'; kind?: TableKind }
  | ({ page: 'check' } & CheckLink)
  | { page: 'tournament'; id: string }
  | ({ page: 'game' } & GameLink);

export function parseRoute(fragment: string): Route {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  const tournament = fields.get('tournament');
  if (tournament) return { page: 'tournament', id: tournament };
  if (fields.has('check')) {
    const names = ['check', 'assignment', 'token', 'key', 'label'];
    const [id, assignment, token, key, label] = names.map((name) => fields.get(name) || undefined);
    return { page: 'check', id, assignment, token, key, label };
  }
  const kind = fields.get('game');
  if (!isTableKind(kind)) return { page: 'lobby' };
  const id = fields.get('id');
  return id ? { page: 'game', kind, id, role: parseRole(fields) } : { page: 'lobby', kind };
}

function parseRole(fields: URLSearchParams): Role {
  const [as, seat, token] = [fields.get('as'), fields.get('seat') ?? '', fields.get('token') ?? ''];
  // Anything else could not go into an HTTP header.
  const hasToken = /^[!-~]+$/.test(token);
  if (/^\d+$/.test(seat) && hasToken) return { as: 'seat', seat: Number(seat), token };
  if (as === 'host') return { as, tokens: hasToken ? { host: token, seats: fields.getAll('seats') } : undefined };
  return { as: as === 'everyone' ? as : 'spectator' };
}

export function gameFragment({ kind, id, role }: GameLink): string {
  const fields = new URLSearchParams({ game: kind, id });
  if (role.as === 'seat') {
    fields.set('seat', String(role.seat));
    fields.set('token', role.token);
  } else if (role.as !== 'spectator') fields.set('as', role.as);
  if (role.as === 'host' && role.tokens) {
    for (const token of role.tokens.seats) fields.append('seats', token);
    // Last, so that a link which was cut short is refused.
    fields.set('token', role.tokens.host);
  }
  return `#${fields}`;
}

export function creatorsFragment({ kind, id, tokens }: Omit<GameLink, 'role'> & { tokens?: Tokens }): string {
  return gameFragment({ kind, id, role: { as: tokens ? 'host' : 'everyone' } });
}

export function lobbyFragment(kind: TableKind): string {
  return `#game=${kind}`;
}

export function tournamentFragment(id: string): string {
  return `#${new URLSearchParams({ tournament: id })}`;
}

export function checkFragment({ id = '', assignment, token, label }: Omit<CheckLink, 'key'>): string {
  return `#${new URLSearchParams({ check: id, ...(assignment && { assignment }), ...(token && { token }), ...(label && { label }) })}`;
}
