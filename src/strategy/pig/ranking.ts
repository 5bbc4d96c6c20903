import type { RankedEntry } from '../../contract/pigAnalysis';

/** Probabilities closer than this count as equal, so that rounding decides nothing. */
const TOLERANCE = 1e-9;

export function pairCount(entryCount: number): number {
  return (entryCount * (entryCount - 1)) / 2;
}

/** Entries that share a rank keep the order in which they were entered. */
export function rankEntries(
  names: readonly (string | undefined)[],
  matrix: readonly (readonly number[])[],
): RankedEntry[] {
  const ranking = matrix.map((row, entryIndex): RankedEntry => {
    const againstOthers = row.toSpliced(entryIndex, 1);
    return {
      rank: 0,
      name: names[entryIndex] ?? `Entry ${entryIndex + 1}`,
      entryIndex,
      wins: againstOthers.filter((chance) => chance > 1 / 2 + TOLERANCE).length,
      meanWinProbability: againstOthers.reduce((sum, chance) => sum + chance, 0) / againstOthers.length,
    };
  });
  ranking.sort((a, b) => b.wins - a.wins || b.meanWinProbability - a.meanWinProbability);
  ranking.forEach((entry, place) => {
    const above = ranking[place - 1];
    const isEqual = above?.wins === entry.wins && above.meanWinProbability - entry.meanWinProbability <= TOLERANCE;
    entry.rank = isEqual ? above.rank : place + 1;
  });
  return ranking.sort((a, b) => a.rank - b.rank || a.entryIndex - b.entryIndex);
}
