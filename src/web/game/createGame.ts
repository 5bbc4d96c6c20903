import { newIdempotencyKey, send, type ApiRequest, type Exchange, type Refusal } from '../api/request';
import { creatorsFragment } from '../route';
import { saveGame } from '../savedGames';
import { KINDS, type TableKind, type TableView } from './kinds';

const creations = new Map<string, Exchange>();

/** Goes to the new game's table, or returns why the service refused. */
export async function createGame(kind: TableKind, body: { seed?: number }): Promise<Refusal | undefined> {
  const request: ApiRequest = { method: 'POST', path: KINDS[kind].collection, key: newIdempotencyKey(), body };
  const answer = await send<TableView>(request);
  if (!answer.ok) return answer.body;
  const { id, tokens } = answer.body;
  saveGame(answer.body, { tokens, seed: body.seed });
  creations.set(id, { operation: KINDS[kind].creation, request, answer });
  location.hash = creatorsFragment({ kind, id, tokens });
  return undefined;
}

/** The request that created the game, for its first visit only. */
export function takeCreation(id: string): Exchange | undefined {
  const creation = creations.get(id);
  creations.delete(id);
  return creation;
}
