import { newIdempotencyKey, send, type ApiRequest, type Exchange } from '../api/request';
import { gameFragment } from '../route';
import { saveGame, type SavedGame } from '../savedGames';
import { KINDS, type TableKind, type TableView } from './kinds';

const creations = new Map<string, Exchange>();

/** Goes to the new game's table, or returns why the service refused. */
export async function createGame(kind: TableKind, body: object): Promise<string | undefined> {
  const request: ApiRequest = { method: 'POST', path: KINDS[kind].collection, key: newIdempotencyKey(), body };
  const answer = await send<TableView>(request);
  if (!answer.ok) return answer.body.detail;
  const { id, players, tokens } = answer.body;
  const game = { kind, id, tokens, names: players.map(({ name }) => name) };
  saveGame(game);
  creations.set(id, { operation: KINDS[kind].creation, request, answer });
  location.hash = creatorsFragment(game);
  return undefined;
}

export function creatorsFragment({ kind, id, tokens }: SavedGame): string {
  return gameFragment({ kind, id, role: { as: tokens ? 'host' : 'everyone' } });
}

/** The request that created the game, for its first visit only. */
export function takeCreation(id: string): Exchange | undefined {
  const creation = creations.get(id);
  creations.delete(id);
  return creation;
}
