import type { VNode } from 'preact';
import type { Advice } from '../../contract/pigAnalysis';
import { percent, shortName } from '../common/format';
import { Icon } from '../common/Icon';
import type { Scene } from '../game/scene';
import type { TableProps } from '../table/tableProps';
import { useAdvice } from './useAdvice';
import { WinChart } from './WinChart';

const CHARTED_STEPS = 250;

export function AdvicePanel({ view, steps, cursor, step }: TableProps<'pig'>): VNode {
  const scenes = steps.slice(Math.max(0, cursor + 1 - CHARTED_STEPS), cursor + 1).map(({ scene }) => scene);
  const adviceOn = useAdvice(scenes, view.goal);
  const advice = adviceOn(step.scene);
  const names = view.players.map(({ name }) => shortName(name));
  const { currentPlayerId, pot } = step.scene;
  return (
    <section class="advice card" aria-label="Optimal advice">
      <h3 class="clipped">
        {currentPlayerId === null ? 'The game is over' : `${names[currentPlayerId]}’s chance to win`}
      </h3>
      {currentPlayerId !== null && (
        <div class="options">
          <Option label="Roll" chance={advice?.ifRoll} isBest={advice?.action === 'roll'} />
          <Option label="Hold" chance={pot > 0 ? advice?.ifHold : undefined} isBest={advice?.action === 'hold'} />
        </div>
      )}
      <WinChart names={names} chances={scenes.map((scene) => firstPlayersChance(scene, adviceOn(scene)))} />
      <p class="hint">If both play optimally from each step on.</p>
    </section>
  );
}

function Option({ label, chance, isBest }: { label: string; chance?: number; isBest: boolean }): VNode {
  return (
    <p class={isBest ? 'option best' : 'option'}>
      <span>
        {label}
        {isBest && (
          <small>
            <Icon name="check" /> best
          </small>
        )}
      </span>
      <strong>{chance === undefined ? '–' : percent(chance)}</strong>
    </p>
  );
}

function firstPlayersChance({ winnerIds, currentPlayerId }: Scene, advice?: Advice): number | undefined {
  if (winnerIds) return Number(winnerIds.includes(0));
  return advice && (currentPlayerId === 0 ? advice.winProbability : 1 - advice.winProbability);
}
