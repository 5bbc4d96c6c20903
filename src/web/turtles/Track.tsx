import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Card, Turtle } from '../../contract/card';
import { Meadow } from './Meadow';
import { layOutTrack, placeTurtles, type Placement } from './trackLayout';
import { TurtleFigure, turtleName } from './TurtleFigure';

const HOP_MS = 750;
const HOP_HEIGHT = 55;
const HOP_FRAMES = 12;

/** `aimedCard` is one that the player is about to choose. */
export function Track({ fields, aimedCard }: { fields: Turtle[][]; aimedCard?: Card }): VNode {
  const layout = layOutTrack(fields.length, useMediaQuery('(orientation: portrait)'));
  const { width, height } = layout;
  return (
    <div class="board track">
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={describeBoard(fields)}>
        <Meadow layout={layout} target={aimedCard && targetOf(aimedCard, fields)} />
        {placeTurtles(fields, layout).map((placement) => (
          <Racer key={placement.turtle} {...placement} />
        ))}
      </svg>
    </div>
  );
}

/** Every turtle of a moving stack makes the same hop, so those on top are seen to be carried. */
function Racer({ turtle, x, y, facing, field }: Placement): VNode {
  const figure = useRef<SVGGElement>(null);
  const previous = useRef({ x, y, field });
  useLayoutEffect(() => {
    const from = previous.current;
    previous.current = { x, y, field };
    if (!figure.current || from.field === field || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const frames = Array.from({ length: HOP_FRAMES + 1 }, (_, frame) => {
      const ahead = 1 - frame / HOP_FRAMES;
      const lift = 4 * HOP_HEIGHT * ahead * (1 - ahead);
      return { transform: `translate(${(from.x - x) * ahead}px, ${(from.y - y) * ahead - lift}px)` };
    });
    const speed = Number(getComputedStyle(figure.current).getPropertyValue('--speed'));
    figure.current.animate(frames, { duration: HOP_MS / speed, easing: 'ease-in-out' });
  }, [x, y, field]);

  return (
    <g transform={`translate(${x} ${y})`} data-turtle={turtle} data-field={field}>
      <g ref={figure}>
        <TurtleFigure turtle={turtle} facing={facing} />
      </g>
    </g>
  );
}

function targetOf({ turtle, move }: Card, fields: Turtle[][]): number {
  const from = fields.findIndex((stack) => stack.includes(turtle));
  return Math.max(0, Math.min(fields.length - 1, from + move));
}

function describeBoard(fields: Turtle[][]): string {
  return fields
    .flatMap((stack, field) => {
      if (stack.length === 0) return [];
      const place = field === 0 ? 'Start' : field === fields.length - 1 ? 'Finish' : `Field ${field}`;
      return `${place}: ${stack.map(turtleName).join(field === 0 ? ', ' : ' under ')}.`;
    })
    .join(' ');
}

function useMediaQuery(query: string): boolean {
  const [matches, setMatches] = useState(matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setMatches(media.matches);
    return () => void (media.onchange = null);
  }, [query]);
  return matches;
}
