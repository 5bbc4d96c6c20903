import type { GameEvent } from '../../contract/events';
import type { PlayerView } from '../../contract/game';
import { shortName } from '../common/format';
import type { Step } from './steps';

const DECISIONS = ['turtleMoved', 'rolled', 'held'];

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
