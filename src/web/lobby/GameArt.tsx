import type { VNode } from 'preact';
import { Die } from '../dice/Die';
import type { TableKind } from '../game/kinds';
import { TurtleFigure } from '../turtles/TurtleFigure';

const DICE: Record<Exclude<TableKind, 'turtles'>, (number | undefined)[]> = {
  pig: [6, 1],
  diceGame: [undefined],
  multiplayerDiceGame: [3, 5, 4],
};

export function GameArt({ kind }: { kind: TableKind }): VNode {
  return (
    <span class={`game-art ${kind}`} aria-hidden="true">
      {kind === 'turtles' ? (
        <svg viewBox="-190 -108 320 116">
          <g transform="translate(-110 0)">
            <TurtleFigure turtle="YELLOW" />
          </g>
          <g transform="translate(40 0)">
            <TurtleFigure turtle="BLUE" />
            <g transform="translate(0 -45)">
              <TurtleFigure turtle="RED" />
            </g>
          </g>
        </svg>
      ) : (
        DICE[kind].map((value, index) => <Die key={index} value={value} class={value === 1 ? 'bust' : ''} />)
      )}
    </span>
  );
}
