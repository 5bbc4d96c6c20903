import { randomUUID } from 'node:crypto';
import type { PigGameView } from '../../src/contract/pig';
import type { TurtleGameView } from '../../src/contract/turtles';
import { Connection } from './connection';

export const HOLD_AT = 20;
export const TWO_PLAYERS = [{ name: 'Åsa' }, { name: 'Łukasz' }];
const FIVE_PLAYERS = [...TWO_PLAYERS, { name: 'Noor' }, { name: 'Mateo' }, { name: 'Yuki' }];

/** A client that plays game after game. Starting a game takes its time, but counts as no move. */
export interface Player {
  move(): Promise<unknown>;
  close(): void;
}

export async function pigPlayer(url: string, newKey: () => string | undefined = () => undefined): Promise<Player> {
  const connection = await Connection.open(url);
  let view: PigGameView | undefined;
  return {
    async move() {
      if (view?.status !== 'playing')
        view = await connection.post<PigGameView>('/v1/pig-games', { players: TWO_PLAYERS }, newKey());
      view = await connection.post(
        `/v1/pig-games/${view.id}/${view.pot >= HOLD_AT ? 'hold' : 'roll'}`,
        undefined,
        newKey(),
      );
    },
    close: () => connection.close(),
  };
}

export function keyedPigPlayer(url: string): Promise<Player> {
  return pigPlayer(url, randomUUID);
}

/** Here a move is one request: newRound, makeMove or winGame. */
export async function turtlesPlayer(url: string): Promise<Player> {
  const connection = await Connection.open(url);
  let view: TurtleGameView | undefined;
  return {
    async move() {
      if (view?.status !== 'playing')
        view = await connection.post<TurtleGameView>('/v1/turtle-games', { players: FIVE_PLAYERS });
      const card = view.phase === 'awaitingMove' && view.player?.cards.reduce((a, b) => (b.move > a.move ? b : a));
      const route = view.phase === 'awaitingWin' ? 'win' : 'rounds';
      view = await connection.post(
        `/v1/turtle-games/${view.id}/${card ? 'moves' : route}`,
        card ? { card } : undefined,
      );
    },
    close: () => connection.close(),
  };
}
