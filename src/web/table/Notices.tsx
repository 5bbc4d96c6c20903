import type { VNode } from 'preact';
import { Alert } from '../common/Page';
import { connectionOf, refusalOf, type GameState } from '../game/gameState';

/** What stands between this page and the game. */
export function Notices({ state, onDismiss }: { state: GameState; onDismiss: () => void }): VNode {
  const trouble = troubleOf(state);
  const refusal = refusalOf(state);
  return (
    <>
      {trouble && <Alert>{trouble}</Alert>}
      {refusal && <Alert onDismiss={onDismiss}>{refusal}</Alert>}
    </>
  );
}

function troubleOf(state: GameState): string | undefined {
  const connection = connectionOf(state);
  if (connection === 'deleted') return 'This game has been deleted. You can still step through it here.';
  if (state.sending === 'late') return 'Your move is waiting for the referee. Keep this page open, and it gets there.';
  return connection === 'lost' ? 'The connection is lost, so the table may be out of date. Reconnecting…' : undefined;
}
