import type { HoldTable } from './holdTable';
import { playSquads } from './playSquads';
import { Squad, SQUAD_SIZE } from './squad';

/** The entries from `from` up to, but not including, `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** One task's share of a tournament: every home entry against every later away entry. */
export interface Heat {
  readonly home: Span;
  readonly away: Span;
}

/** Home squads stay loaded through a heat. More would save loading, but irregular tables take up to 4 MB an entry. */
const HOME_ENTRIES = 8 * SQUAD_SIZE;
/** Keeps a heat to about a second, so that progress is steady and the threads finish together. */
const AWAY_ENTRIES = 18 * SQUAD_SIZE;

/** Kept from heat to heat, so that a thread's memory does not depend on the garbage collector. */
const homeSquads: Squad[] = [];
const awaySquad = new Squad('away');

/** Heats that between them play every pair once. */
export function planHeats(entryCount: number): Heat[] {
  return split({ from: 0, to: entryCount }, HOME_ENTRIES).flatMap((home) =>
    split({ from: home.from, to: entryCount }, AWAY_ENTRIES).map((away) => ({ home, away })),
  );
}

/** Writes each pair's two cells into `matrix` (row × number of entries + column) and returns the number of pairs. */
export function playHeat(tables: readonly HoldTable[], heat: Heat, matrix: Float64Array): number {
  const load = (squad: Squad, { from, to }: Span): Squad => squad.load(tables.slice(from, to));
  const homes = split(heat.home, SQUAD_SIZE).map((span, index) => ({
    span,
    squad: load((homeSquads[index] ??= new Squad('home')), span),
  }));

  let played = 0;
  for (const away of split(heat.away, SQUAD_SIZE)) {
    load(awaySquad, away);
    for (const home of homes.filter(({ span }) => span.from <= away.from)) {
      playSquads(home.squad, awaySquad).forEach(({ whenFirst, whenSecond }, pair) => {
        const row = home.span.from + Math.floor(pair / SQUAD_SIZE);
        const column = away.from + (pair % SQUAD_SIZE);
        if (row >= column || column >= away.to) return;
        const winProbability = (whenFirst + whenSecond) / 2;
        matrix[row * tables.length + column] = winProbability;
        matrix[column * tables.length + row] = 1 - winProbability;
        played++;
      });
    }
  }
  return played;
}

export function split({ from, to }: Span, size: number): Span[] {
  const spans: Span[] = [];
  for (let start = from; start < to; start += size) spans.push({ from: start, to: Math.min(start + size, to) });
  return spans;
}
