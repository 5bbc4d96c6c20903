import { counted } from '../../../support/words';
import type { Race } from './race';
import type { Recording } from './raceRecord';
import { fault, METHOD_TOPICS, type Method, type Remark } from './topics';

/** What the harness may fail to find, beside the five methods. */
const PARTS: Record<string, string> = {
  board: 'newGame must return a Board whose fields are lists of turtles.',
  cardAttributes: 'A Card needs the attributes turtle, a Turtle, and move, an int.',
  player: 'newRound must return the Player whose turn it is.',
  playerId: 'A Player needs an id and a turtle.',
  hand: 'A Player must hold a list of cards.',
  result: 'getResult must return a Map from each Player to their points.',
};

export function lacking(part: string): string {
  return PARTS[part] ?? `The game needs the method ${part}(${part === 'makeMove' ? 'Card card' : ''}).`;
}

export function judgeMethods({ methods, races }: Recording): Remark[] {
  const absent = (Object.keys(METHOD_TOPICS) as Method[]).filter((method) => races.length > 0 && !methods[method]);
  return absent.map((method) => fault(METHOD_TOPICS[method], lacking(method), { method, telling: true }));
}

/** Why the race could not go on, if it could not. */
export function judgeStop({ stop, plan, turns, dealt }: Race, playerCount: number): Remark[] {
  if (!stop) return [];
  const { method, kind, message } = stop;
  const details = { method, fatal: true, verdict: kind === 'obstacle' ? 'invalid' : 'fail' } as const;
  if (kind === 'absent') return [fault(METHOD_TOPICS[method], lacking(message), details)];
  if (method === 'makeMove' && plan === 'CHEAT') return [fault('cheating', message, details)];

  const { pile } = turns.at(-1)?.move?.after ?? dealt ?? {};
  const ranOut = pile ? pile.length === 0 : turns.length > playerCount;
  if (method !== 'newRound' || !ranOut) return [fault(METHOD_TOPICS[method], message, details)];
  const draws = counted(Math.max(0, turns.length - playerCount), 'draw');
  return [fault('cards', `After ${draws}: ${message} When the pile is empty, the trash becomes the pile.`, details)];
}
