import { fingerprintsOf } from './fingerprints';

/** A fingerprint that several students have. */
export interface Holding {
  /** Their positions in the class, ascending. */
  readonly holders: readonly number[];
  /** 1 if two have it, and less the more do. */
  readonly weight: number;
}

/** One student's uncommon code. */
export interface Holdings {
  readonly shared: Holding[];
  /** The weight of all of it. A fingerprint that nobody else has weighs 1. */
  total: number;
}

/** One fingerprint in this many is kept, chosen by its hash, so that all students keep the same ones. */
const SAMPLING = 4;
/** Code is common, and counts for nothing, if more than this part of the class and more than `FEW` have it. */
const COMMON_PART = 1 / 3;
const FEW = 4;

/** `works` has each student's sources. What is also in `givenCode` counts for nothing. */
export function holdingsOf(works: readonly (readonly string[])[], givenCode: readonly string[]): Holdings[] {
  const holdings = works.map((): Holdings => ({ shared: [], total: 0 }));
  const most = Math.max(FEW, works.length * COMMON_PART);
  const rarity = (holders: number): number => Math.log((works.length + 2) / Math.max(2, holders));
  for (const holders of holdersOfEach(works, sampledHashes(givenCode))) {
    if (holders.length > most) continue;
    const holding = { holders, weight: rarity(holders.length) / rarity(2) };
    for (const holder of holders) {
      const own = holdings[holder] as Holdings;
      own.total += holding.weight;
      if (holders.length > 1) own.shared.push(holding);
    }
  }
  return holdings;
}

/** Hash and student are sorted as one number, which takes a fraction of the time and memory that a Map would. */
function* holdersOfEach(works: readonly (readonly string[])[], given: ReadonlySet<number>): Generator<number[]> {
  const size = works.length;
  const entries = works.flatMap((texts, student) =>
    [...sampledHashes(texts)].filter((hash) => !given.has(hash)).map((hash) => hash * size + student),
  );
  const sorted = Float64Array.from(entries).sort();
  let holders: number[] = [];
  for (const [index, entry] of sorted.entries()) {
    const student = entry % size;
    holders.push(student);
    if ((sorted[index + 1] ?? Infinity) >= entry - student + size) {
      yield holders;
      holders = [];
    }
  }
}

function sampledHashes(texts: readonly string[]): Set<number> {
  const kept = texts.flatMap((text) => fingerprintsOf(text).filter(({ hash }) => hash % SAMPLING === 0));
  return new Set(kept.map(({ hash }) => hash));
}
