import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../common/Icon';
import { Alert, Page } from '../common/Page';
import { GuessTable } from '../dice/GuessTable';
import { RoundsTable } from '../dice/RoundsTable';
import type { GameClient, GameState } from '../game/gameClient';
import { KINDS, type Operation, type TableView } from '../game/kinds';
import { mayTake } from '../game/permissions';
import { lastEvent } from '../game/steps';
import { usePlayback } from '../game/usePlayback';
import { PigTable } from '../pig/PigTable';
import type { Role } from '../route';
import { TurtlesTable } from '../turtles/TurtlesTable';
import { ConnectionBadge, RoleBadge } from './Badges';
import { Headline } from './Headline';
import { ShareDialog } from './ShareDialog';
import { SidePanel } from './SidePanel';
import type { TableProps } from './tableProps';
import { Timeline } from './Timeline';

interface Props {
  client: GameClient;
  state: GameState;
  view: TableView;
  role: Role;
  /** Just created here, so bots may have played moves that nobody has seen. */
  isNew: boolean;
}

export function Table({ client, state, view, role, isNew }: Props): VNode | null {
  const { steps, connection, busy, refusal } = state;
  const clock = 'deadline' in view ? view : undefined;
  const playback = usePlayback(steps, isNew, clock?.turnSeconds);
  const [sharing, setSharing] = useState(isNew && role.as === 'host');
  const { cursor, atEnd } = playback;
  const step = steps[cursor];
  if (!step) return null;

  const isSettled = !busy && connection !== 'deleted' && view.version === lastEvent(steps)?.version;
  const isAllowed = (operation: Operation): boolean => isSettled && mayTake(role, view, operation);
  const table: TableProps = {
    view,
    steps,
    cursor,
    step,
    role,
    atEnd,
    isAllowed,
    can: (operation) => atEnd && isAllowed(operation),
    act(operation, fields) {
      playback.hurry();
      return client.act(operation, fields);
    },
    actUnasked: (operation) => client.act(operation),
  };
  const tools = (
    <>
      <RoleBadge role={role} view={view} />
      <ConnectionBadge connection={connection} />
      <button type="button" class="button small" onClick={() => setSharing(true)}>
        <Icon name="link" /> Share
      </button>
    </>
  );
  return (
    <Page title={KINDS[view.game].title} tools={tools} class="table-page">
      <main class="table" style={{ '--speed': playback.speed }}>
        {connection === 'lost' && <Alert>The connection is lost, so the table may be out of date. Reconnecting…</Alert>}
        {connection === 'deleted' && <Alert>This game has been deleted. You can still step through it here.</Alert>}
        {refusal && <Alert>{refusal}</Alert>}
        <Headline {...table} deadline={clock?.deadline} />
        <GameTable {...table} />
        <Timeline playback={playback} lastStep={steps.length - 1} />
      </main>
      <SidePanel {...table} exchanges={state.exchanges} token={client.token} />
      {sharing && <ShareDialog view={view} role={role} onClose={() => setSharing(false)} />}
    </Page>
  );
}

function GameTable({ view, ...table }: TableProps): VNode {
  switch (view.game) {
    case 'turtles':
      return <TurtlesTable view={view} {...table} />;
    case 'pig':
      return <PigTable view={view} {...table} />;
    case 'diceGame':
      return <GuessTable view={view} {...table} />;
    case 'multiplayerDiceGame':
      return <RoundsTable view={view} {...table} />;
  }
}
