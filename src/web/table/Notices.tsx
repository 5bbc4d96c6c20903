import type { VNode } from 'preact';
import { Alert } from '../common/Page';
import { connectionOf, type GameState } from '../game/gameClient';

/** What stands between this page and the game. */
export function Notices({ state, onDismiss }: { state: GameState; onDismiss: () => void }): VNode {
  const trouble = troubleOf(state);
  return (
    <>
      {trouble && <Alert>{trouble}</Alert>}
      {state.refusal && <Alert onDismiss={onDismiss}>{state.refusal}</Alert>}
    </>
  );
}

function troubleOf(state: GameState): string | undefined {
  const connection = connectionOf(state);
  if (connection === 'deleted') return 'This game has been deleted. You can still step through it here.';
  if (state.sending === 'late') return 'Your move is waiting for the referee. Keep this page open, and it gets there.';
  return connection === 'lost' ? 'The connection is lost, so the table may be out of date. Reconnecting…' : undefined;
}
