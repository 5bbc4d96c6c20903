import type { VNode } from 'preact';
import { counted, shortName } from '../common/format';
import { Icon } from '../common/Icon';
import { namesInWords, storyOf } from '../game/telling';
import { Clock } from './Clock';
import type { TableProps } from './tableProps';

export function Headline(table: TableProps): VNode {
  const { step } = table;
  return (
    <div class={step.scene.winnerIds ? 'headline decided' : 'headline'}>
      <div role="status">
        <h2 class={step.scene.winnerIds ? undefined : 'clipped'}>
          {!!step.scene.winnerIds?.length && <Icon name="crown" />}
          {titleOf(table)}
        </h2>
        <p>{captionOf(table)}</p>
      </div>
      <Clock {...table} />
    </div>
  );
}

function titleOf({ view, step, role, isPast }: TableProps): string {
  const { winnerIds, currentPlayerId, race, round, scores } = step.scene;
  const nameOf = (id: number): string => shortName(view.players[id]?.name ?? '');
  if (winnerIds) {
    if (view.game === 'diceGame') return `${scores[0]} of ${view.rounds} guessed right`;
    const prize = view.game === 'turtles' ? `race ${race}` : 'the game';
    if (winnerIds.length > 1) return `${namesInWords(winnerIds.map(nameOf))} share the win`;
    return `${winnerIds.map(nameOf)[0] ?? 'Nobody'} wins ${prize}`;
  }
  if (view.game === 'diceGame') return `Round ${Math.min(round + 1, view.rounds)} of ${view.rounds}`;
  if (view.game === 'multiplayerDiceGame') {
    return round === 0 ? `${counted(view.rounds, 'round')} to play` : `Round ${round} of ${view.rounds}`;
  }
  if (currentPlayerId === null) return 'The finish is reached';
  if (isPast) return `${nameOf(currentPlayerId)} was to play`;
  const isYours = role.as === 'seat' && role.seat === currentPlayerId && role.seat === view.currentPlayerId;
  return isYours ? 'Your turn' : `${nameOf(currentPlayerId)} to play`;
}

function captionOf({ view, steps, cursor, step }: TableProps): string {
  const { round, scores, winnerIds } = step.scene;
  if (view.game === 'diceGame' && round === 0)
    return view.dice > 1 ? 'Pick the sum that the dice will show.' : 'Pick the number that the die will show.';
  // A sentence for each player would not fit.
  if (view.game === 'multiplayerDiceGame' && round > 0) {
    return `The ${winnerIds ? 'winning' : 'highest'} score is ${Math.max(...scores).toLocaleString('en')}.`;
  }
  return storyOf(steps.slice(0, cursor + 1), view.players);
}
