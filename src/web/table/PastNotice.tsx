import type { VNode } from 'preact';
import { shortName } from '../common/format';
import { mayTake } from '../game/permissions';
import type { TableProps } from './tableProps';

/** Stands in the place of the controls while an earlier step is on show. */
export function PastNotice(table: TableProps): VNode {
  const { cursor, steps, view, backToNow } = table;
  const turn = awaitedTurnOf(table);
  return (
    <div class={turn ? 'past-notice urgent' : 'past-notice'}>
      <p>
        This is the past: step {cursor} of {steps.length - 1}. <strong aria-live="assertive">{turn}</strong>
      </p>
      <button type="button" class="button primary" onClick={backToNow}>
        {view.legalActions.length > 0 ? 'Back to now' : 'To the result'}
      </button>
    </div>
  );
}

function awaitedTurnOf({ view, role }: TableProps): string | undefined {
  if (view.status === 'finished' || !view.legalActions.some((action) => mayTake(role, view, action))) return undefined;
  const player = view.players[view.currentPlayerId ?? -1];
  if (!player || view.legalActions.includes('winGame')) return 'The game is waiting.';
  return role.as === 'seat' ? 'It is your turn now.' : `It is ${shortName(player.name)}’s turn now.`;
}
