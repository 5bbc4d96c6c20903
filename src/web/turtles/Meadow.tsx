import type { VNode } from 'preact';
import { TURTLES } from '../game/scene';
import { laneY, START_WIDTH, type Spot, type TrackLayout } from './trackLayout';

/** The picture is drawn this far past its edges, to fill a box of any shape. */
const BLEED = 600;

/** All of the track that does not move. `target` is the field that the card under the pointer leads to. */
export function Meadow({ layout, target }: { layout: TrackLayout; target?: number }): VNode {
  const { width, height, spots } = layout;
  const finish = spots.length - 1;
  return (
    <g class="meadow">
      <defs>
        <pattern id="grass" width="310" height="230" patternUnits="userSpaceOnUse">
          <path
            class="tuft"
            d={[tuft(30, 50), tuft(190, 28), tuft(120, 140), tuft(265, 170), tuft(55, 215)].join('')}
          />
          <circle class="daisy" cx="235" cy="88" r="4" />
          <circle class="daisy" cx="160" cy="196" r="4" />
        </pattern>
      </defs>
      <rect fill="url(#grass)" x={-BLEED} y={-BLEED} width={width + 2 * BLEED} height={height + 2 * BLEED} />
      <path class="trail" d={trailThrough(spots)} />
      <rect class="sand" x={-BLEED} y={-BLEED} width={BLEED + START_WIDTH - 6} height={height + 2 * BLEED} />
      <path class="start-line" d={`M${START_WIDTH - 6} ${-BLEED}v${height + 2 * BLEED}`} />
      {TURTLES.map((turtle, lane) => (
        <ellipse key={turtle} class="lane" cx={START_WIDTH / 2} cy={laneY(lane, height)} rx="50" ry="7" />
      ))}
      <text class={target === 0 ? 'sign target' : 'sign'} x={START_WIDTH / 2} y={laneY(4, height) + 31}>
        START
      </text>
      {spots.slice(1).map((spot, stone) => (
        <Stone
          key={stone}
          spot={spot}
          field={stone + 1}
          isFinish={stone + 1 === finish}
          isTarget={stone + 1 === target}
        />
      ))}
    </g>
  );
}

function Stone(props: { spot: Spot; field: number; isFinish: boolean; isTarget: boolean }): VNode {
  const { spot, field, isFinish, isTarget } = props;
  return (
    <g class={isFinish ? 'stone finish' : 'stone'} transform={`translate(${spot.x} ${spot.y})`}>
      <path class="side" d="M-54 0v22a54 17 0 0 0 108 0v-22z" />
      <ellipse class="top" rx="54" ry="17" />
      {isFinish && <Flag facing={spot.facing} />}
      <text y="34">{isFinish ? 'FINISH' : field}</text>
      {isTarget && <ellipse class="target" cy="11" rx="63" ry="37" />}
    </g>
  );
}

function Flag({ facing }: { facing: number }): VNode {
  return (
    <g class="flag" transform={`scale(${facing} 1) translate(46 -3)`}>
      <path class="cloth" d="M0-150h-64v48h64z" />
      <path d="M0-150h-16v48h16v-16h-64v-16h64zM-32-150h-16v48h16z" fill-rule="evenodd" />
      <path class="pole" d="M0 0v-156" />
    </g>
  );
}

function tuft(x: number, y: number): string {
  return `M${x} ${y}l-6-9m10 9v-13m4 13l6-9`;
}

/** Smooth along a row, and a bend outward from one row to the next. */
function trailThrough(spots: readonly Spot[]): string {
  return spots
    .map(({ x, y, facing }, field) => {
      const from = spots[field - 1];
      if (!from) return `M${x} ${y + 14}`;
      const reach = from.facing === facing ? 60 : 80;
      return `C${from.x + reach * from.facing} ${from.y + 14} ${x - reach * facing} ${y + 14} ${x} ${y + 14}`;
    })
    .join('');
}
