import { Prisma } from '../generated/sqlite/client';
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
  await insertRows(client, 'Game', games);
  await insertRows(client, 'Player', players);
  await insertRows(client, 'Action', log);
  await insertRows(client, 'Receipt', receipts);

  for (const { gameId, created, standing } of changes)
    if (standing && !created) await updateStanding(client, gameId, standing);

  const clocked = changes.filter(({ clock }) => clock !== undefined).map(({ gameId }) => gameId);
  const running = changes.flatMap(({ gameId, clock }) => (clock ? [{ gameId, dueAt: clock }] : []));
  if (clocked.length > 0) await client.clock.deleteMany({ where: { gameId: { in: clocked } } });
  await insertRows(client, 'Clock', running);
  for (const { gameId, postponed } of changes) {
    if (postponed)
      await client.clock.updateMany({ where: { gameId, dueAt: postponed.from }, data: { dueAt: postponed.to } });
  }
}

async function updateStanding(client: Client, gameId: string, { status, scores }: Standing): Promise<void> {
  await client.game.updateMany({ where: { id: gameId }, data: { status } });
  // Prisma cannot give each row its own value in one statement.
  const byId = Prisma.join(
    scores.map((score, id) => Prisma.sql`WHEN ${id} THEN CAST(${score} AS BIGINT)`),
    ' ',
  );
  await client.$executeRaw`UPDATE "Player" SET "score" = CASE "id" ${byId} END WHERE "gameId" = ${gameId}`;
}
