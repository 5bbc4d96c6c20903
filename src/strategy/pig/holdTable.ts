import { GOAL, POSITION_COUNT, turnStart } from './positions';

/** One bit a position, 1 for hold: a strategy's `table`, decoded. Readers ignore the bits of empty pots. */
export type HoldTable = Uint8Array;

export const TABLE_BYTES = POSITION_COUNT / 8;

export function holdBit(table: HoldTable, position: number): number {
  return ((table[position >> 3] as number) >> (position & 7)) & 1;
}

export function tabulate(holds: (score: number, opponentScore: number, pot: number) => boolean): HoldTable {
  const table = new Uint8Array(TABLE_BYTES);
  let position = 0;
  for (let score = 0; score < GOAL; score++) {
    for (let opponentScore = 0; opponentScore < GOAL; opponentScore++) {
      for (let pot = 0; score + pot < GOAL; pot++, position++) {
        if (holds(score, opponentScore, pot)) (table[position >> 3] as number) |= 1 << (position & 7);
      }
    }
  }
  return table;
}

/** The table that holds from some pot upwards. Much quicker than asking about every pot. */
export function tabulateThresholds(threshold: (score: number, opponentScore: number) => number): HoldTable {
  const table = new Uint8Array(TABLE_BYTES);
  for (let score = 0; score < GOAL; score++) {
    for (let opponentScore = 0; opponentScore < GOAL; opponentScore++) {
      const start = turnStart(score, opponentScore);
      const end = start + GOAL - score;
      for (let position = start + threshold(score, opponentScore); position < end;) {
        const count = Math.min(8 - (position & 7), end - position);
        (table[position >> 3] as number) |= ((1 << count) - 1) << (position & 7);
        position += count;
      }
    }
  }
  return table;
}

export function decodeTable(base64: string): HoldTable {
  const bytes = atob(base64);
  const table = new Uint8Array(TABLE_BYTES);
  for (let index = 0; index < TABLE_BYTES; index++) table[index] = bytes.charCodeAt(index);
  return table;
}
