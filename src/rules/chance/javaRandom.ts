import type { RandomSource } from './chance';

const MULTIPLIER = 0x5deece66d;
const INCREMENT = 0xb;
const HALF = 2 ** 24;
const MULTIPLIER_HIGH = Math.floor(MULTIPLIER / HALF);
const MULTIPLIER_LOW = MULTIPLIER % HALF;
const INT_RANGE = 2 ** 31;

/** `java.util.Random`, bit for bit. Its whole state is the 48-bit number `state`. */
export class JavaRandom implements RandomSource {
  constructor(public state: number) {}

  static fromSeed(seed: number | bigint): JavaRandom {
    return new JavaRandom(Number(BigInt.asUintN(48, BigInt(seed) ^ BigInt(MULTIPLIER))));
  }

  nextInt(bound: number): number {
    const isPowerOfTwo = (bound & (bound - 1)) === 0;
    if (isPowerOfTwo) return Math.floor(this.next31() / (INT_RANGE / bound));
    for (;;) {
      const bits = this.next31();
      const value = bits % bound;
      // Numbers in the last, incomplete run of `bound` would favour low values.
      if (bits - value + bound <= INT_RANGE) return value;
    }
  }

  /** Multiplies in 24-bit halves, whose products a double holds exactly. */
  private next31(): number {
    const high = Math.floor(this.state / HALF);
    const low = this.state % HALF;
    const lowProduct = low * MULTIPLIER_LOW + INCREMENT;
    const highProduct = high * MULTIPLIER_LOW + low * MULTIPLIER_HIGH + Math.floor(lowProduct / HALF);
    this.state = (highProduct % HALF) * HALF + (lowProduct % HALF);
    return Math.floor(this.state / 2 ** 17);
  }
}
