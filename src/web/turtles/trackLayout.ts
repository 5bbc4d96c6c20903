// In the units of the track's picture, where a turtle is about 110 wide.
import type { Turtle } from '../../contract/card';
import { TURTLES } from '../game/scene';

const FIELD_WIDTH = 124;
const ROW_HEIGHT = 250;
const LEAST_HEIGHT = 400;
/** From a turtle's feet to where the next one stands on its shell. */
const STACK_PITCH = 45;
const LANE_HEIGHT = 70;
export const START_WIDTH = 150;

export interface Spot {
  x: number;
  y: number;
  /** 1 where the path runs to the right, -1 where it runs back. */
  facing: number;
}

export interface TrackLayout {
  width: number;
  height: number;
  /** By field. */
  spots: Spot[];
}

export interface Placement extends Spot {
  turtle: Turtle;
  field: number;
}

/** The start is a strip on the left; the other fields wind through as many rows as the screen's shape asks for. */
export function layOutTrack(fieldCount: number, isNarrow: boolean): TrackLayout {
  const stones = fieldCount - 1;
  const rows = isNarrow ? Math.min(3, Math.ceil(stones / 4)) : Math.ceil(stones / 11);
  const columns = Math.ceil(stones / rows);
  const height = Math.max(LEAST_HEIGHT, rows * ROW_HEIGHT + 60);
  const firstRowY = rows === 1 ? 295 : 246;
  const spots = Array.from({ length: stones }, (_, stone) => {
    const row = Math.floor(stone / columns);
    const facing = row % 2 === 0 ? 1 : -1;
    const column = facing === 1 ? stone % columns : columns - 1 - (stone % columns);
    const sway = Math.sin(column * 1.1 + 0.4) * (rows === 1 ? 20 : 7);
    return { x: START_WIDTH + 14 + (column + 0.5) * FIELD_WIDTH, y: firstRowY + row * ROW_HEIGHT + sway, facing };
  });
  const start = { x: START_WIDTH / 2, y: firstRowY, facing: 1 };
  return { width: START_WIDTH + columns * FIELD_WIDTH + 36, height, spots: [start, ...spots] };
}

/** In the order of painting: each turtle after the one it stands on. */
export function placeTurtles(fields: readonly (readonly Turtle[])[], { spots, height }: TrackLayout): Placement[] {
  return spots.flatMap((spot, field) =>
    (fields[field] ?? []).map((turtle, level) =>
      field === 0
        ? { ...spot, turtle, field, y: laneY(TURTLES.indexOf(turtle), height) }
        : { ...spot, turtle, field, y: spot.y - level * STACK_PITCH },
    ),
  );
}

/** On the start turtles do not stack, so each has a lane of its own. */
export function laneY(lane: number, height: number): number {
  return height / 2 + 18 + (lane - 2) * LANE_HEIGHT;
}
