import { makeEntry } from './actionRows';
import type { Sql, SqlValue } from './database';
import type { Change } from './records';
import { insertRows, placeholders } from './sql';

type Row = SqlValue[];

const GAME_COLUMNS = [
  'id',
  'kind',
  'status',
  'label',
  'settings',
  'script',
  'turnSeconds',
  'hostTokenHash',
  'creationKey',
  'createdAt',
];
const PLAYER_COLUMNS = ['gameId', 'id', 'name', 'bot', 'tokenHash', 'score'];
const ACTION_COLUMNS = ['gameId', 'version', 'lastSeq', 'at', 'entry'];
const RECEIPT_COLUMNS = ['gameId', 'keyHash', 'requestHash', 'firstVersion', 'lastVersion'];

/** Writes many games' changes in a handful of statements, inside the caller's transaction. */
export async function writeChanges(sql: Sql, changes: readonly Change[]): Promise<void> {
  await insertRows(sql, 'Game', GAME_COLUMNS, changes.flatMap(gameRows));
  await insertRows(sql, 'Player', PLAYER_COLUMNS, changes.flatMap(playerRows));
  await insertRows(sql, 'Action', ACTION_COLUMNS, changes.flatMap(actionRows));
  await insertRows(sql, 'Receipt', RECEIPT_COLUMNS, changes.flatMap(receiptRows));

  for (const { gameId, standing, created } of changes) {
    if (!standing || created) continue;
    await sql.execute('UPDATE "Game" SET "status" = ? WHERE "id" = ?', [standing.status, gameId]);
    const scoreById = standing.scores.map((_, id) => `WHEN ${id} THEN CAST(? AS BIGINT)`).join(' ');
    await sql.execute(`UPDATE "Player" SET "score" = CASE "id" ${scoreById} END WHERE "gameId" = ?`, [
      ...standing.scores,
      gameId,
    ]);
  }

  const clocked = changes.filter((change) => change.clock !== undefined);
  const running = clocked.flatMap(({ gameId, clock }) => (clock ? [[gameId, clock]] : []));
  await deleteRows(sql, 'Clock', 'gameId', clocked);
  await insertRows(sql, 'Clock', ['gameId', 'dueAt'], running);

  const deleted = changes.filter((change) => change.deleted);
  await deleteRows(sql, 'Game', 'id', deleted);
}

async function deleteRows(sql: Sql, table: string, idColumn: string, changes: readonly Change[]): Promise<void> {
  if (changes.length === 0) return;
  const ids = changes.map((change) => change.gameId);
  await sql.execute(`DELETE FROM "${table}" WHERE "${idColumn}" IN ${placeholders(ids.length)}`, ids);
}

function gameRows({ created: game, standing }: Change): Row[] {
  if (!game) return [];
  const status = standing?.status ?? 'playing';
  const [settings, script] = [JSON.stringify(game.settings), JSON.stringify(game.script)];
  const { id, kind, label, turnSeconds, hostTokenHash, creationKey, createdAt } = game;
  return [[id, kind, status, label, settings, script, turnSeconds, hostTokenHash, creationKey, createdAt]];
}

function playerRows({ gameId, created, standing }: Change): Row[] {
  if (!created) return [];
  return created.players.map(({ name, bot, tokenHash }, id) => [
    gameId,
    id,
    name,
    bot,
    tokenHash,
    standing?.scores[id] ?? 0,
  ]);
}

function actionRows({ gameId, actions }: Change): Row[] {
  return actions.map((action) => [gameId, action.version, action.lastSeq, action.at, makeEntry(action)]);
}

function receiptRows({ gameId, receipt }: Change): Row[] {
  return receipt ? [[gameId, receipt.keyHash, receipt.requestHash, receipt.firstVersion, receipt.lastVersion]] : [];
}
