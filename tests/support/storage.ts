import type { ActionRecord, Change } from '../../src/storage/records';

export function logRow(version: number, state: unknown = null): ActionRecord {
  return {
    version,
    lastSeq: version + 1,
    at: 1,
    action: null,
    facts: [{ type: 'created' }],
    state,
    chance: [0],
    deadline: null,
  };
}

export function creation(id: string, names = ['Åsa'], label: string | null = null): Change {
  const players = names.map((name) => ({ name, bot: null, tokenHash: null }));
  const unset = { turnSeconds: null, hostTokenHash: null, creationKey: null };
  return {
    gameId: id,
    created: {
      id,
      kind: 'pig',
      label,
      settings: { goal: 9 },
      script: {},
      createdAt: 1_800_000_000_000,
      players,
      ...unset,
    },
    actions: [logRow(0)],
  };
}
