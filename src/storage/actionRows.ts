import type { ActionRecord } from './records';

export interface ActionRow {
  version: number | bigint;
  lastSeq: number | bigint;
  at: number | bigint;
  entry: string;
}

type Entry = [
  ActionRecord['action'],
  ActionRecord['facts'],
  ActionRecord['state'],
  ActionRecord['chance'],
  ActionRecord['deadline'],
];

export function makeEntry({ action, facts, state, chance, deadline }: ActionRecord): string {
  return JSON.stringify([action, facts, state, chance, deadline] satisfies Entry);
}

export function parseActionRow(row: ActionRow): ActionRecord {
  const [action, facts, state, chance, deadline] = JSON.parse(row.entry) as Entry;
  return {
    version: Number(row.version),
    lastSeq: Number(row.lastSeq),
    at: Number(row.at),
    action,
    facts,
    state,
    chance,
    deadline,
  };
}
