import type { Action, Prisma } from '../generated/sqlite/client';
import type { ActionRecord } from './records';

type Entry = [
  ActionRecord['action'],
  ActionRecord['facts'],
  ActionRecord['state'],
  ActionRecord['chance'],
  ActionRecord['deadline'],
  ActionRecord['stopped']?,
];

export function makeActionRow(gameId: string, record: ActionRecord): Prisma.ActionCreateManyInput {
  const { version, lastSeq, at, action, facts, state, chance, deadline, stopped } = record;
  const entry: Entry = [action, facts, state, chance, deadline];
  if (stopped) entry.push(stopped);
  return { gameId, version, lastSeq, at, entry: JSON.stringify(entry) };
}

export function parseActionRow(row: Action): ActionRecord {
  const [action, facts, state, chance, deadline, stopped] = JSON.parse(row.entry) as Entry;
  const { version, lastSeq, at } = row;
  return { version, lastSeq, at: Number(at), action, facts, state, chance, deadline, stopped };
}
