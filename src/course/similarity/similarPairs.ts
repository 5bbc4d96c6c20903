import type { MarkedStudent } from '../markedClass';
import { holdingsOf, type Holding, type Holdings } from './holdings';

export interface SimilarPair {
  /** Positions in the class, the earlier one first. */
  readonly students: readonly [number, number];
  /** How much of each one's uncommon code the other has too, from 0 to 1. */
  readonly shares: readonly [number, number];
}

/** Two plain solutions to the dice handout can come close to this by themselves. */
const LISTED_SHARE = 0.7;
/** About 30 lines that nobody else has. Less is alike by chance, as any two `Die` classes are. */
const LISTED_WEIGHT = 35;
/** These two bound the work for each student, so that the time grows in step with the class. */
const PARTNERS = 3;
const VOTES = 8;

/**
 * The most alike first. `givenCode` is what the course handed out.
 *
 * Dolos's library would replace only the hashing. It compares all pairs, which takes four times as long for twice the
 * class, and it cannot weigh code by how rare it is.
 */
export function similarPairs(
  students: readonly Pick<MarkedStudent, 'sources' | 'group'>[],
  givenCode: readonly string[],
): SimilarPair[] {
  const works = students.map(({ sources }) => sources.map(({ text }) => text));
  const holdings = holdingsOf(works, givenCode);

  const pairs = holdings.flatMap((own, later) => {
    const group = students[later]?.group;
    const inOwn = new Set(own.shared);
    return likelyPartners(own.shared, later)
      .filter((earlier) => !group || students[earlier]?.group !== group)
      .slice(0, PARTNERS)
      .flatMap((earlier): SimilarPair[] => {
        const other = holdings[earlier] as Holdings;
        const inBoth = other.shared.reduce((sum, holding) => sum + (inOwn.has(holding) ? holding.weight : 0), 0);
        const shares = [inBoth / other.total, inBoth / own.total] as const;
        const isListed = inBoth >= LISTED_WEIGHT && Math.max(...shares) >= LISTED_SHARE;
        return isListed ? [{ students: [earlier, later], shares }] : [];
      });
  });
  return pairs.sort((a, b) => b.shares[0] + b.shares[1] - (a.shares[0] + a.shares[1]));
}

/** Earlier students, the likeliest first. Each fingerprint votes for its first few holders only. */
function likelyPartners(shared: readonly Holding[], student: number): number[] {
  const votes = new Map<number, number>();
  for (const { holders, weight } of shared) {
    for (const holder of holders.slice(0, VOTES)) {
      if (holder < student) votes.set(holder, (votes.get(holder) ?? 0) + weight);
    }
  }
  return [...votes].sort((a, b) => b[1] - a[1]).map(([holder]) => holder);
}
