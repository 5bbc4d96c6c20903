import type { VNode } from 'preact';
import { useRemembered } from '../common/storage';
import { Die } from '../dice/Die';
import { eventOfType, type Step } from '../game/steps';
import { ActionButton } from '../table/ActionButton';
import { Controls } from '../table/Controls';
import { Scoreboard } from '../table/Scoreboard';
import type { TableProps } from '../table/tableProps';
import { AdvicePanel } from './AdvicePanel';

const MOST_SMALL_DICE = 14;
const MOST_ADVISED_GOAL = 100;

export function PigTable(table: TableProps<'pig'>): VNode {
  const { view, cursor, step, role, can, act } = table;
  const { scores, pot, turnRolls, currentPlayerId } = step.scene;
  const [showsAdvice, setShowsAdvice] = useRemembered('advice', false);
  const isSolved = view.players.length === 2 && view.goal <= MOST_ADVISED_GOAL;
  const [potLabel, potFigure] = potOf(step);
  const dieLook = `huge ${eventOfType(step, 'rolled') ? 'rolling' : ''} ${turnRolls.at(-1) === 1 ? 'bust' : ''}`;
  return (
    <>
      <Scoreboard
        class="strip"
        players={view.players}
        scene={step.scene}
        role={role}
        detail={({ id }) => (
          <div class="meter">
            <span style={{ '--share': (scores[id] ?? 0) / view.goal }} />
            <span class="at-stake" style={{ '--share': id === currentPlayerId ? pot / view.goal : 0 }} />
          </div>
        )}
      />
      <div class="pig-boards">
        <div class="board felt">
          <span class="corner">First to {view.goal.toLocaleString('en')}</span>
          {isSolved && (
            <label class="corner switch">
              <input type="checkbox" checked={showsAdvice} onChange={() => setShowsAdvice(!showsAdvice)} />
              Optimal advice
            </label>
          )}
          <div class="showpiece">
            <Die key={cursor} class={dieLook} value={turnRolls.at(-1)} />
            <figure>
              <strong class="figure">{potFigure}</strong>
              <figcaption>{potLabel}</figcaption>
            </figure>
          </div>
          <div class="dice-row" role="group" aria-label="The dice of this turn">
            {turnRolls.slice(-MOST_SMALL_DICE).map((value, index) => (
              <Die key={index} value={value} class={value === 1 ? 'bust' : ''} />
            ))}
          </div>
        </div>
        {isSolved && showsAdvice && <AdvicePanel {...table} />}
      </div>
      <Controls {...table}>
        <ActionButton enabled={can('roll')} onPress={() => act('roll')} shortcut="R">
          Roll
        </ActionButton>
        <ActionButton class="button large" enabled={can('hold')} onPress={() => act('hold')} shortcut="H">
          Hold
        </ActionButton>
      </Controls>
    </>
  );
}

function potOf(step: Step): [label: string, figure: string] {
  const { lost } = eventOfType(step, 'busted') ?? {};
  const { banked } = eventOfType(step, 'held') ?? {};
  if (lost) return ['Lost', `−${lost}`];
  return banked ? ['Banked', `+${banked}`] : ['In the pot', String(step.scene.pot)];
}
