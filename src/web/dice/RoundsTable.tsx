import type { VNode } from 'preact';
import { oneTo } from '../common/format';
import { ActionButton } from '../table/ActionButton';
import { Controls } from '../table/Controls';
import { Scoreboard } from '../table/Scoreboard';
import type { TableProps } from '../table/tableProps';
import { Die } from './Die';

const MOST_ROOMY_PLAYERS = 6;
const MOST_ROOMY_DICE = 5;

export function RoundsTable(table: TableProps<'multiplayerDiceGame'>): VNode {
  const { view, cursor, step, role, can, act } = table;
  const { scores, rollsByPlayer, winnerIds } = step.scene;
  const best = Math.max(1, ...scores);
  const isRoomy = view.players.length <= MOST_ROOMY_PLAYERS && view.dice <= MOST_ROOMY_DICE;
  // Not all may fit on the screen, so winners come first, and so do the leaders of a whole class.
  const isRanked = !isRoomy || winnerIds !== undefined;
  const playingOrder = step.scene.playingOrder.toSorted((a, b) => (isRanked ? (scores[b] ?? 0) - (scores[a] ?? 0) : 0));
  return (
    <>
      <div class="board felt">
        <Scoreboard
          class={isRoomy ? `seats roomy ${view.players.length > 2 ? 'paired' : ''}` : 'seats'}
          players={view.players}
          scene={{ ...step.scene, playingOrder }}
          role={role}
          detail={({ id }) => (
            <>
              <div class="dice-row" key={cursor}>
                {oneTo(view.dice).map((die) => (
                  <Die
                    key={die}
                    class={isRoomy && cursor > 0 ? 'rolling' : ''}
                    value={rollsByPlayer[id]?.[die - 1]}
                    sides={view.sides}
                  />
                ))}
              </div>
              <div class="meter">
                <span style={{ '--share': (scores[id] ?? 0) / best }} />
              </div>
            </>
          )}
        />
      </div>
      <Controls {...table}>
        <ActionButton enabled={can('takeTurn')} onPress={() => act('takeTurn')} shortcut="R">
          Roll the round
        </ActionButton>
      </Controls>
    </>
  );
}
