import type { GameEvent } from '../../contract/events';
import type { PlayerView } from '../../contract/game';
import { shortName } from '../common/format';
import { eventOfType, isClockEvent, type Step } from './steps';

const DECISIONS = ['turtleMoved', 'rolled', 'held'];
const MOST_NAMES = 4;
const LIST = new Intl.ListFormat('en-GB');

/** The events worth a line of text, with a stand-in's moves told as its own. */
export function toldEvents({ events, scene }: Step, players: readonly PlayerView[]): GameEvent[] {
  return events
    .filter(({ type }) => type !== 'roundStarted')
    .map((event) => {
      const { type, text, playerId = -1 } = event;
      const name = players[playerId]?.name;
      if (name === undefined || !text.startsWith(name)) return event;
      const isStandIn = DECISIONS.includes(type) && scene.timedOutIds.includes(playerId);
      return { ...event, text: `${shortName(name)}${isStandIn ? '’s stand-in bot' : ''}${text.slice(name.length)}` };
    });
}

/** What happened in the last of the steps. A time-out is told until a person moves, as bots' moves pass quickly. */
export function storyOf(steps: readonly Step[], players: readonly PlayerView[]): string {
  const step = steps.at(-1);
  if (!step) return '';
  const sentences = toldEvents(step, players).flatMap((event) => (isClockEvent(event) ? [] : event.text));
  const turningPoint = steps.findLast(
    (past) => eventOfType(past, 'timedOut') ?? eventOfType(past, 'raceStarted') ?? isPersonsMove(past, players),
  );
  const timeOut = turningPoint && turningPoint !== step ? eventOfType(turningPoint, 'timedOut') : undefined;
  const late = players[timeOut?.playerId ?? -1];
  return [...(late ? [`${shortName(late.name)} ran out of time.`] : []), ...sentences].join(' ');
}

function isPersonsMove({ events, scene }: Step, players: readonly PlayerView[]): boolean {
  return events.some(
    ({ type, playerId = -1 }) =>
      DECISIONS.includes(type) && !players[playerId]?.bot && !scene.timedOutIds.includes(playerId),
  );
}

/** "Ada, Alan and Grace", or the first few of a whole class. */
export function namesInWords(names: readonly string[]): string {
  const shown =
    names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES - 1), `${names.length - MOST_NAMES + 1} others`] : names;
  return LIST.format(shown.map(shortName));
}
