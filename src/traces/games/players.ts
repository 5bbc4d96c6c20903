import { Unreadable } from '../read/values';
import type { TracePlayer, TraceSetup } from '../../contract/trace';

export const MAX_PLAYERS = 100;

/** Messages call players by id, so no name from a trace reaches the rules. */
export function readNames({ players }: TraceSetup, fewest: number, most: number): string[] {
  if (players && players.length >= fewest && players.length <= most) return players.map((_, id) => `player ${id}`);
  const found = players ? `not ${players.length}` : 'but is missing';
  throw new Unreadable(`"players" must list ${fewest} to ${most} players, ${found}`);
}

export function writePlayers(names: readonly string[]): TracePlayer[] {
  return names.map((name) => ({ name }));
}

export function readRounds({ rounds }: TraceSetup): number {
  if (rounds === undefined) throw new Unreadable('"rounds" is missing. It must be the number of rounds in the game');
  return rounds;
}
