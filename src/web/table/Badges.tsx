import type { VNode } from 'preact';
import type { Connection } from '../api/eventStream';
import type { TableView } from '../game/kinds';
import type { Role } from '../route';

const CONNECTION_WORDS: Record<Connection | 'replay', string> = {
  connecting: 'Connecting',
  live: 'Live',
  replay: 'Replay',
  lost: 'Offline',
  finished: 'Finished',
  deleted: 'Deleted',
};

const ROLE_WORDS = { everyone: 'Open game', host: 'Host', spectator: 'Watching' };

export function ConnectionBadge({ connection, isPast }: { connection: Connection; isPast: boolean }): VNode {
  const shown = isPast && connection !== 'lost' ? 'replay' : connection;
  return <span class={`badge connection ${shown}`}>{CONNECTION_WORDS[shown]}</span>;
}

export function RoleBadge({ role, view }: { role: Role; view: TableView }): VNode {
  return (
    <span class="badge role clipped">
      {role.as === 'seat' ? `Seat of ${view.players[role.seat]?.name}` : ROLE_WORDS[role.as]}
    </span>
  );
}
