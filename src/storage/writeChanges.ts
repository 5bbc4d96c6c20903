import type { Prisma } from '../generated/sqlite/client';
import { groupBy } from '../support/groupBy';
import { makeActionRow } from './actionRows';
import type { Client } from './database';
import { insertRows } from './insertRows';
import type { Change, Standing } from './records';

/** A row's key and numbers, and its entry in the primary key. */
const ROW_BYTES = 80;

export interface EncodedChange {
  readonly change: Change;
  readonly log: Prisma.ActionCreateManyInput[];
  /** About what it takes on disk. */
  readonly bytes: number;
}

export function encodeChange(change: Change): EncodedChange {
  const { gameId, actions, created, receipt } = change;
  const log = actions.map((action) => makeActionRow(gameId, action));
  const besideLog = (created ? Buffer.byteLength(JSON.stringify(created)) : 0) + (receipt ? 2 * ROW_BYTES : 0);
  return { change, log, bytes: log.reduce((sum, { entry }) => sum + entry.length + ROW_BYTES, besideLog) };
}

/** Writes many games' changes, deletions apart, inside the caller's transaction. */
export async function writeChanges(client: Client, group: readonly EncodedChange[]): Promise<void> {
  const changes = group.map(({ change }) => change);
  const games = changes.flatMap(({ created, standing }) => {
    if (!created) return [];
    const { players, settings, script, ...game } = created;
    const status = standing?.status ?? 'playing';
    return [{ status, settings: JSON.stringify(settings), script: JSON.stringify(script), ...game }];
  });
  const players = changes.flatMap(
    ({ gameId, created, standing }) =>
      created?.players.map((player, id) => ({ gameId, id, score: standing?.scores[id] ?? 0, ...player })) ?? [],
  );
  const log = group.flatMap(({ log }) => log);
  const receipts = changes.flatMap(({ gameId, receipt }) => (receipt ? [{ gameId, ...receipt }] : []));
  if (games.length > 0) await client.game.createMany({ data: games });
  if (players.length > 0) await client.player.createMany({ data: players });
  await insertRows(client, 'Action', log);
  await insertRows(client, 'Receipt', receipts);

  const standings = changes.flatMap(({ gameId, created, standing }) =>
    standing && !created ? [{ gameId, ...standing }] : [],
  );
  await updateStandings(client, standings);

  const clocked = changes.filter(({ clock }) => clock !== undefined).map(({ gameId }) => gameId);
  const running = changes.flatMap(({ gameId, clock }) => (clock ? [{ gameId, dueAt: clock }] : []));
  if (clocked.length > 0) await client.clock.deleteMany({ where: { gameId: { in: clocked } } });
  if (running.length > 0) await client.clock.createMany({ data: running });
  for (const { gameId, postponed } of changes) {
    if (postponed)
      await client.clock.updateMany({ where: { gameId, dueAt: postponed.from }, data: { dueAt: postponed.to } });
  }
}

async function updateStandings(client: Client, standings: readonly (Standing & { gameId: string })[]): Promise<void> {
  for (const [status, games] of groupBy(standings, (standing) => standing.status)) {
    await client.game.updateMany({ where: { id: { in: games.map(({ gameId }) => gameId) } }, data: { status } });
  }
  const players = standings.flatMap(({ gameId, scores }) => scores.map((score, id) => ({ gameId, id, score })));
  for (const { gameId, id, score } of players)
    await client.player.updateMany({ where: { gameId, id }, data: { score } });
}
