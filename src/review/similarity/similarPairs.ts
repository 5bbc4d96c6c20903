import type { MarkedStudent } from '../../marking/markedClass';
import { fingerprintsOf } from './fingerprints';

type Work = Pick<MarkedStudent, 'sources' | 'group'>;

export interface SimilarPair {
  /** Positions in the class, the earlier one first. */
  readonly students: readonly [number, number];
  /** How much of each one's uncommon code the other has too, from 0 to 1. */
  readonly shares: readonly [number, number];
}

/** One fingerprint, as the class holds it. */
interface Holding {
  /** The positions of the students who have it, ascending. */
  readonly holders: number[];
  weight: number;
}

/** One fingerprint in this many is kept, chosen by its hash, so that all students keep the same ones. */
const SAMPLING = 4;
/** Code is common, and counts for nothing, if more than this part of the class and more than `FEW` have it. */
const COMMON_PART = 0.25;
const FEW = 4;
const LISTED_SHARE = 0.5;
/** The weight of about 20 lines that nobody else has. Less is alike by chance, as any two `Die` classes are. */
const LISTED_WEIGHT = 35;
/** Bounds the work for each student, so that the time grows in step with the class. */
const PARTNERS = 3;

/** The most alike first. `givenCode` is what the course handed out, which counts for nothing. */
export function similarPairs(students: readonly Work[], givenCode: readonly string[]): SimilarPair[] {
  const holdings = weighedHoldings(students, givenCode);
  const totals = holdings.map(weightOf);

  const pairs = holdings.flatMap((own, later) => {
    const { group } = students[later] as Work;
    const isOwn = new Set(own);
    return likelyPartners(own, later)
      .filter((earlier) => !group || students[earlier]?.group !== group)
      .slice(0, PARTNERS)
      .flatMap((earlier): SimilarPair[] => {
        const shared = weightOf(holdings[earlier]?.filter((holding) => isOwn.has(holding)) ?? []);
        const shares = [shared / (totals[earlier] as number), shared / (totals[later] as number)] as const;
        const isListed = shared >= LISTED_WEIGHT && Math.max(...shares) >= LISTED_SHARE;
        return isListed ? [{ students: [earlier, later], shares }] : [];
      });
  });
  return pairs.sort((a, b) => b.shares[0] + b.shares[1] - (a.shares[0] + a.shares[1]));
}

/** Each student's uncommon fingerprints. One that two students have weighs 1, and less the more have it. */
function weighedHoldings(students: readonly Work[], givenCode: readonly string[]): Holding[][] {
  const given = sampledHashes(givenCode);
  const byHash = new Map<number, Holding>();
  const holdings = students.map(({ sources }, student) =>
    [...sampledHashes(sources.map(({ text }) => text))]
      .filter((hash) => !given.has(hash))
      .map((hash) => {
        const known = byHash.get(hash);
        known?.holders.push(student);
        const holding = known ?? { holders: [student], weight: 1 };
        byHash.set(hash, holding);
        return holding;
      }),
  );

  const common = Math.max(FEW, students.length * COMMON_PART) + 1;
  for (const holding of byHash.values()) {
    holding.weight = Math.min(1, Math.log(common / holding.holders.length) / Math.log(common / 2));
  }
  return holdings.map((own) => own.filter(({ weight }) => weight > 0));
}

function sampledHashes(texts: readonly string[]): Set<number> {
  const hashes = texts.flatMap((text) => fingerprintsOf(text).filter(({ hash }) => hash % SAMPLING === 0));
  return new Set(hashes.map(({ hash }) => hash / SAMPLING));
}

/** Earlier students, the likeliest first. Each fingerprint votes for its first few holders only. */
function likelyPartners(own: readonly Holding[], student: number): number[] {
  const votes = new Map<number, number>();
  for (const { holders, weight } of own) {
    for (const holder of holders.slice(0, FEW * 2)) {
      if (holder < student) votes.set(holder, (votes.get(holder) ?? 0) + weight);
    }
  }
  return [...votes].sort((a, b) => b[1] - a[1]).map(([holder]) => holder);
}

function weightOf(holdings: readonly Holding[]): number {
  return holdings.reduce((sum, { weight }) => sum + weight, 0);
}
