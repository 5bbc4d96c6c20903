import type { VNode } from 'preact';
import type { Card } from '../../contract/card';
import { oneTo } from '../common/format';
import { HAND_SIZE, type Scene } from '../game/scene';
import { ActionButton } from '../table/ActionButton';
import { TurtleIcon, turtleName } from './TurtleFigure';

interface HandProps {
  cards: readonly Card[];
  enabled: boolean;
  onPlay: (card: Card) => void;
  /** Told the position of the card under the pointer or the focus. */
  onAim: (position?: number) => void;
}

/** Always five places, so that neither the layout nor the focus jumps while a card is missing. */
export function Hand({ cards, enabled, onPlay, onAim }: HandProps): VNode {
  return (
    <div class="hand">
      {oneTo(HAND_SIZE).map((place) => {
        const card = cards[place - 1];
        return (
          <ActionButton
            key={place}
            class={cardClass(card)}
            label={card ? `Play ${turtleName(card.turtle)} ${signed(card.move)}` : 'No card'}
            shortcut={String(place)}
            enabled={enabled && card !== undefined}
            onPress={() => card && onPlay(card)}
            onAim={(aimed) => onAim(aimed ? place - 1 : undefined)}
          >
            {card && <CardFace card={card} />}
          </ActionButton>
        );
      })}
    </div>
  );
}

export function Piles({ scene: { pileCount, trashCount, lastCard } }: { scene: Scene }): VNode {
  const topCard = trashCount > 0 ? lastCard : undefined;
  return (
    <div class="piles">
      <figure>
        <div class={pileCount > 0 ? 'playing-card back' : cardClass()} />
        <figcaption>Pile {pileCount}</figcaption>
      </figure>
      <figure>
        <div key={trashCount} class={`${cardClass(topCard)} dropped`}>
          {topCard && <CardFace card={topCard} />}
        </div>
        <figcaption>Trash {trashCount}</figcaption>
      </figure>
    </div>
  );
}

function CardFace({ card: { turtle, move } }: { card: Card }): VNode {
  return (
    <>
      <strong>{signed(move)}</strong>
      <TurtleIcon turtle={turtle} facing={Math.sign(move)} />
      <span class="card-name">{turtleName(turtle)}</span>
    </>
  );
}

function cardClass(card?: Card): string {
  return `playing-card ${card ? card.turtle.toLowerCase() : 'empty'}`;
}

function signed(move: number): string {
  return move > 0 ? `+${move}` : `−${-move}`;
}
