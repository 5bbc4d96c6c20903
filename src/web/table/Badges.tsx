import type { VNode } from 'preact';
import type { Connection } from '../api/eventStream';
import type { TableView } from '../game/kinds';
import type { Role } from '../route';

const CONNECTION_WORDS: Record<Connection, string> = {
  connecting: 'Connecting',
  live: 'Live',
  lost: 'Offline',
  finished: 'Finished',
  deleted: 'Deleted',
};

const ROLE_WORDS = { everyone: 'Open game', host: 'Host', spectator: 'Watching' };

export function ConnectionBadge({ connection }: { connection: Connection }): VNode {
  return <span class={`badge connection ${connection}`}>{CONNECTION_WORDS[connection]}</span>;
}

export function RoleBadge({ role, view }: { role: Role; view: TableView }): VNode {
  return (
    <span class="badge role clipped">
      {role.as === 'seat' ? `Seat of ${view.players[role.seat]?.name}` : ROLE_WORDS[role.as]}
    </span>
  );
}
