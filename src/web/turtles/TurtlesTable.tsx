import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Card } from '../../contract/card';
import { shortName } from '../common/format';
import { ActionButton, OnwardButton } from '../table/ActionButton';
import { Controls } from '../table/Controls';
import { Scoreboard } from '../table/Scoreboard';
import type { TableProps } from '../table/tableProps';
import { Hand, Piles } from './Cards';
import { Track } from './Track';
import { TurtleIcon } from './TurtleFigure';

const POINT_RULES = {
  lastMover: 'The point goes to whoever moves a turtle onto the finish.',
  turtleOwner: 'The point goes to the owner of the leading turtle.',
};

export function TurtlesTable(table: TableProps<'turtles'>): VNode {
  const { view, steps, step, role, atEnd, can, isAllowed, act, actUnasked } = table;
  const [aimedAt, setAimedAt] = useState<number>();
  // The host's screen may be a projector, so a hand shows there only on request, and for one turn.
  const turn = `${steps.length}/${view.currentPlayerId}`;
  const [uncoveredTurn, setUncoveredTurn] = useState<string>();
  const isCovered = role.as === 'host' && uncoveredTurn !== turn;

  // Opening a turn takes no decision. It is tried once; should that fail, a button is left.
  const [failedAt, setFailedAt] = useState<number>();
  const openedAt = useRef(-1);
  const opensTurn = isAllowed('newRound') && !isCovered;
  useLayoutEffect(() => {
    if (!opensTurn || openedAt.current === view.version) return;
    openedAt.current = view.version;
    void actUnasked('newRound').then((opened) => opened ?? setFailedAt(view.version));
  }, [opensTurn, view.version]);

  async function play(card: Card): Promise<void> {
    setAimedAt(undefined);
    const after = await act('makeMove', { card });
    if (after?.legalActions.includes('winGame')) await actUnasked('winGame');
  }

  function choices(): ComponentChildren {
    const offer = (operation: 'newRound' | 'winGame' | 'newRace', label: string): VNode => (
      <OnwardButton key={operation} enabled={can(operation)} onPress={() => act(operation)} shortcut="N">
        {label}
      </OnwardButton>
    );
    if (view.phase === 'scored') return atEnd && offer('newRace', 'Next race');
    if (view.phase === 'awaitingWin') return atEnd && offer('winGame', 'Give the point');
    if (!view.player) return null;
    const name = shortName(view.player.name);
    if (isCovered) {
      return (
        <ActionButton key="uncover" class="button" enabled={atEnd} onPress={() => setUncoveredTurn(turn)}>
          Show {name}’s hand and play this turn
        </ActionButton>
      );
    }
    if (failedAt === view.version) return offer('newRound', 'Open the turn');
    return (
      <>
        <p class="hand-owner">{role.as === 'seat' ? 'Your hand' : `${name}’s hand`}</p>
        <Hand
          cards={view.player.cards}
          enabled={can('makeMove')}
          onPlay={(card) => void play(card)}
          onAim={setAimedAt}
        />
      </>
    );
  }

  const aimedCard = aimedAt !== undefined && can('makeMove') && !isCovered ? view.player?.cards[aimedAt] : undefined;
  return (
    <>
      <Scoreboard
        class={view.players.length > 2 ? 'strip crowded' : 'strip'}
        players={view.players}
        scene={step.scene}
        role={role}
        emblem={({ turtle }) => <TurtleIcon turtle={turtle} />}
      />
      <Track fields={step.scene.fields} aimedCard={aimedCard} />
      <div class="card-row">
        <Piles scene={step.scene} />
        <Controls {...table}>{choices()}</Controls>
        <p class="hint point-rule">
          <strong>Race {step.scene.race}.</strong> {POINT_RULES[view.pointTo]}
        </p>
      </div>
    </>
  );
}
