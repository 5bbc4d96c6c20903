import type { GameEvent } from '../../contract/events';
import { sceneAfter, type Scene } from './scene';

/** One stop of the replay: an action's events, and the table after them. */
export interface Step {
  events: GameEvent[];
  scene: Scene;
}

const CLOCK_EVENTS = ['clockPaused', 'clockResumed'];
/** These move nothing on the board, so they get no stop of their own. */
const MINOR_EVENTS = ['roundStarted', 'reshuffled', ...CLOCK_EVENTS];

/** How long a step stays before the next, by the last of its events that is listed here. */
const DWELL_MS: Record<string, number> = {
  turtleMoved: 1400,
  finishReached: 1200,
  raceScored: 2500,
  rolled: 900,
  busted: 1500,
  held: 1400,
};
const DEFAULT_DWELL_MS = 1000;

export function isClockEvent({ type }: GameEvent): boolean {
  return CLOCK_EVENTS.includes(type);
}

export function lastEvent(steps: readonly Step[]): GameEvent | undefined {
  return steps.at(-1)?.events.at(-1);
}

/** Takes only the events that come next: an action's answer and the stream bring the same ones, in either order. */
export function extendSteps(steps: readonly Step[], events: readonly GameEvent[], opening: Scene): Step[] {
  const extended = [...steps];
  for (const event of events) {
    if (event.seq !== (lastEvent(extended)?.seq ?? 0) + 1) continue;
    const last = extended.at(-1);
    const scene = sceneAfter(last?.scene ?? opening, event);
    if (last && belongsTo(last, event)) extended[extended.length - 1] = { events: [...last.events, event], scene };
    else extended.push({ events: [event], scene });
  }
  return extended;
}

/** A time-out shares its stop with the move that it leads to, even if the turn had to be opened in between. */
function belongsTo({ events }: Step, { type, version }: GameEvent): boolean {
  if (MINOR_EVENTS.includes(type) || version === events.at(-1)?.version) return true;
  return events.findLast((event) => !MINOR_EVENTS.includes(event.type))?.type === 'timedOut';
}

export function dwellOf({ events }: Step): number {
  return events.reduce((dwell, { type }) => DWELL_MS[type] ?? dwell, DEFAULT_DWELL_MS);
}

export function eventOfType({ events }: Step, type: string): GameEvent | undefined {
  return events.find((event) => event.type === type);
}
