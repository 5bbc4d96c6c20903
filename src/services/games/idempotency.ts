import type { GameEvent } from '../../contract/events';
import type { GameReader } from '../../storage/gameReader';
import type { ReceiptRecord } from '../../storage/records';
import { keyReused } from '../problem';
import { digest } from '../secrets';
import type { Draft } from './draft';
import { gameNotFound } from './gameRepository';
import { eventsOf, revive, type LiveGame } from './liveGame';

/** A request's Idempotency-Key and what the request asked for, as they are stored. */
export type HashedRequest = Pick<ReceiptRecord, 'keyHash' | 'requestHash'>;

export function claimOf(
  scope: 'create' | 'act' | 'handIn' | 'assignment',
  token: string | undefined,
  key: string,
  request: unknown,
): HashedRequest {
  return { keyHash: digest(JSON.stringify([scope, token, key])), requestHash: digest(canonicalJson(request)) };
}

export function receiptFor(claim: HashedRequest, { game, actions }: Draft): ReceiptRecord {
  const lastVersion = game.latest.version;
  return { ...claim, firstVersion: lastVersion + 1 - actions.length, lastVersion };
}

/** The game as the first request with this key left it, and that request's events; undefined if the key is new. */
export async function replay(
  reader: GameReader,
  { record }: LiveGame,
  claim: HashedRequest,
): Promise<{ game: LiveGame; events: GameEvent[] } | undefined> {
  const receipt = await reader.receipt(record.id, claim.keyHash);
  if (!receipt) return undefined;
  const { requestHash, firstVersion, lastVersion } = receipt;
  if (requestHash !== claim.requestHash) throw keyReused();
  const rows = await reader.log(record.id, { first: Math.min(firstVersion, lastVersion), last: lastVersion });
  const latest = rows.at(-1);
  if (!latest) throw gameNotFound(record.id);
  const game = revive(record, latest);
  return { game, events: firstVersion > lastVersion ? [] : eventsOf(game, rows) };
}

/** Equal requests give equal text, whatever the order of their fields. */
function canonicalJson(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join()}]`;
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{${fields
    .map(([name, field]) => `${name}:${canonicalJson(field)}`)
    .sort()
    .join()}}`;
}
