import type { VNode } from 'preact';

/** Where each face has its pips, on a grid of three by three that is numbered row by row. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface DieProps {
  /** Left out before the first roll. */
  value?: number;
  sides?: number;
  class?: string;
}

/** Pips up to six sides; a larger die shows numerals, as a real one does. */
export function Die({ value, sides = 6, class: look = '' }: DieProps): VNode {
  const pips = value !== undefined && sides <= PIPS.length ? PIPS[value - 1] : undefined;
  const numeral = String(value ?? '?');
  return (
    <svg
      class={`die ${look}`}
      viewBox="0 0 100 104"
      role="img"
      aria-label={value ? `Die: ${value}` : 'Die: not rolled'}
    >
      <rect class="edge" x="2" y="8" width="96" height="94" rx="20" />
      <rect class="face" x="2" y="2" width="96" height="94" rx="20" />
      {pips?.map((pip) => <circle key={pip} cx={26 + 24 * (pip % 3)} cy={25 + 24 * Math.floor(pip / 3)} r="9" />) ?? (
        <text x="50" y="50" font-size={Math.min(56, 145 / numeral.length)}>
          {numeral}
        </text>
      )}
    </svg>
  );
}
