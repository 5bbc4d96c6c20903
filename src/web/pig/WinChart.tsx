import type { VNode } from 'preact';
import { percent } from '../common/format';

/** A young game takes only the left part of the chart. */
const LEAST_STEPS = 20;

/** `chances` are the first player's, step by step; those not yet known are left out of the line. */
export function WinChart({ names, chances }: { names: string[]; chances: (number | undefined)[] }): VNode {
  const stepWidth = 100 / Math.max(LEAST_STEPS, chances.length - 1);
  const points = chances.flatMap((chance, step) =>
    chance === undefined ? [] : [{ x: step * stepWidth, y: 100 - chance * 100, chance }],
  );
  const [first, last] = [points[0], points.at(-1)];
  const line = points.map(({ x, y }) => `${x},${y}`).join(' ');
  return (
    <figure class="win-chart" aria-label="Win probability, step by step">
      <p>
        <bdi>{names[0]}</bdi> <strong>{last && percent(last.chance)}</strong>
      </p>
      <div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {first && last && <polygon class="lead" points={`${first.x},50 ${line} ${last.x},50`} />}
          <path class="even" d="M0 50h100" />
          <polyline class="course" points={line} />
          {last && <path class="now" d={`M${last.x} ${last.y}h0`} />}
        </svg>
        <small>50%</small>
      </div>
      <p>
        <bdi>{names[1]}</bdi> <strong>{last && percent(1 - last.chance)}</strong>
      </p>
    </figure>
  );
}
