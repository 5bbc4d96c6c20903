// Pig evaluated the slow and obvious way, sharing no code with src/strategy.
export type Holds = (mine: number, theirs: number, pot: number) => boolean;

export function encodeTable(holds: Holds): string {
  const bytes = Buffer.alloc(505_000 / 8);
  let bit = 0;
  for (let mine = 0; mine < 100; mine++) {
    for (let theirs = 0; theirs < 100; theirs++) {
      for (let pot = 0; pot < 100 - mine; pot++, bit++) {
        if (holds(mine, theirs, pot)) (bytes[bit >> 3] as number) |= 1 << (bit % 8);
      }
    }
  }
  return bytes.toString('base64');
}

/** A fixed number from 0 to 1 for each position, with no pattern. */
export function noise(seed: number, mine: number, theirs: number, pot: number): number {
  let hash = Math.imul(((seed * 100 + mine) * 100 + theirs) * 100 + pot + 1, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash >>> 0) / 2 ** 32;
}

/** Repeats each pair of turns until their values stop changing. */
export function plainEvaluation(first: Holds, second: Holds): { whenFirst: number; whenSecond: number } {
  const [ofFirst, ofSecond] = [new Float64Array(10_000), new Float64Array(10_000)];
  for (let a = 99; a >= 0; a--) {
    for (let b = 99; b >= 0; b--) {
      const firstTurn = turnValue(first, a, b, ofSecond);
      const secondTurn = turnValue(second, b, a, ofFirst);
      let value = 0;
      for (let previous = -1; Math.abs(value - previous) > 1e-15;) {
        previous = value;
        value = firstTurn(1 - secondTurn(1 - value));
      }
      ofFirst[a * 100 + b] = value;
      ofSecond[b * 100 + a] = secondTurn(1 - value);
    }
  }
  return { whenFirst: ofFirst[0] as number, whenSecond: 1 - (ofSecond[0] as number) };
}

/** A turn's value is a straight line in the value of a bust, so two points fix it. */
function turnValue(holds: Holds, mine: number, theirs: number, ofOther: Float64Array): (afterBust: number) => number {
  const given = (afterBust: number): number => {
    const byPot = new Array<number>(106).fill(1);
    for (let pot = 99 - mine; pot >= 0; pot--) {
      let rolling = afterBust;
      for (let face = 2; face <= 6; face++) rolling += byPot[pot + face] as number;
      byPot[pot] =
        pot > 0 && holds(mine, theirs, pot) ? 1 - (ofOther[theirs * 100 + mine + pot] as number) : rolling / 6;
    }
    return byPot[0] as number;
  };
  const [atZero, atOne] = [given(0), given(1)];
  return (afterBust) => atZero + (atOne - atZero) * afterBust;
}
