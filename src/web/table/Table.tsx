import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../common/Icon';
import { useLeaveWarning } from '../common/leaving';
import { Page } from '../common/Page';
import { GuessTable } from '../dice/GuessTable';
import { RoundsTable } from '../dice/RoundsTable';
import type { GameClient } from '../game/gameClient';
import { connectionOf, hasWaitingMove, type GameState } from '../game/gameState';
import { clockOf, KINDS, type Operation, type TableView } from '../game/kinds';
import { maySwitchClock, mayTake } from '../game/permissions';
import { lastEvent } from '../game/steps';
import { usePlayback } from '../game/usePlayback';
import { PigTable } from '../pig/PigTable';
import type { Role } from '../route';
import { ShareDialog } from '../share/ShareDialog';
import { TurtlesTable } from '../turtles/TurtlesTable';
import { ConnectionBadge, RoleBadge } from './Badges';
import { Headline } from './Headline';
import { Notices } from './Notices';
import { SidePanel } from './SidePanel';
import type { TableProps } from './tableProps';
import { Timeline } from './Timeline';

const LEAVE_ANYWAY = 'Your move is still waiting for the referee. If you leave, it may never be played. Leave anyway?';

interface Props {
  client: GameClient;
  state: GameState;
  view: TableView;
  role: Role;
  /** Just created here, so bots may have played moves that nobody has seen. */
  isNew: boolean;
}

export function Table({ client, state, view, role, isNew }: Props): VNode | null {
  const { steps, sending } = state;
  const connection = connectionOf(state);
  const playback = usePlayback(steps, isNew, clockOf(view).turnSeconds);
  const [sharing, setSharing] = useState(isNew && role.as === 'host');
  useLeaveWarning(hasWaitingMove(state) ? LEAVE_ANYWAY : undefined);
  const { cursor, atEnd, isPast } = playback;
  const step = steps[cursor];
  if (!step) return null;

  const isSettled = !sending && connection !== 'deleted' && view.version === lastEvent(steps)?.version;
  const isAllowed = (operation: Operation): boolean => isSettled && mayTake(role, view, operation);
  const table: TableProps = {
    view,
    steps,
    cursor,
    step,
    role,
    connection,
    atEnd,
    isPast,
    backToNow: () => playback.seek(Infinity),
    isAllowed,
    can: (operation) => atEnd && isAllowed(operation),
    act(operation, fields) {
      playback.hurry();
      return client.act(operation, fields);
    },
    actUnasked: (operation) => client.actUnasked(operation),
    switchClock: maySwitchClock(role) && connection !== 'deleted' ? (to) => void client.switchClock(to) : undefined,
  };
  const tools = (
    <>
      <RoleBadge role={role} view={view} />
      <ConnectionBadge connection={connection} isPast={isPast} />
      <button type="button" class="button small" aria-label="Share" onClick={() => setSharing(true)}>
        <Icon name="link" /> <span class="wordy">Share</span>
      </button>
    </>
  );
  return (
    <Page title={KINDS[view.game].title} tools={tools} class="table-page">
      <main class={isPast ? 'table past' : 'table'} style={{ '--speed': playback.speed }} data-sending={sending}>
        <Notices state={state} onDismiss={() => client.dismissRefusal()} />
        <Headline {...table} />
        <GameTable {...table} />
        <Timeline playback={playback} steps={steps} />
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
