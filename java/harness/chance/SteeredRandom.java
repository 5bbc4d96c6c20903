package referee.harness.chance;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import referee.harness.chance.Draw.Kind;

/**
 * Stands in for Random. Unless draws are dictated, it is a real Random with a seed from {@link
 * Chance}, so a seed of the student's has its real effect. Random itself refuses invalid bounds.
 */
public class SteeredRandom extends Random {

  public SteeredRandom() {
    super(Chance.source().nextLong());
  }

  public SteeredRandom(long seed) {
    super(seed);
  }

  /** Seeds from the clock would otherwise be only as far apart as our clock's steps make them. */
  @Override
  public synchronized void setSeed(long seed) {
    super.setSeed(Clocks.wasRead() ? Chance.scrambled(seed) : seed);
  }

  @Override
  public int nextInt() {
    return Chance.isDictated() ? Chance.draw(Kind.BITS, 0, 0).intValue() : super.nextInt();
  }

  @Override
  public int nextInt(int bound) {
    return isDictated(0, bound) ? (int) inRange(0, bound) : super.nextInt(bound);
  }

  @Override
  public int nextInt(int origin, int bound) {
    return isDictated(origin, bound) ? (int) inRange(origin, bound) : super.nextInt(origin, bound);
  }

  @Override
  public long nextLong() {
    return Chance.isDictated() ? Chance.draw(Kind.BITS, 0, 0).longValue() : super.nextLong();
  }

  @Override
  public long nextLong(long bound) {
    return isDictated(0, bound) ? inRange(0, bound) : super.nextLong(bound);
  }

  @Override
  public long nextLong(long origin, long bound) {
    return isDictated(origin, bound) ? inRange(origin, bound) : super.nextLong(origin, bound);
  }

  @Override
  public boolean nextBoolean() {
    return Chance.isDictated() ? inRange(0, 2) == 1 : super.nextBoolean();
  }

  /** The JDK scales this one and nextFloat() for the forms with bounds. */
  @Override
  public double nextDouble() {
    return Chance.isDictated() ? Draws.random() : super.nextDouble();
  }

  @Override
  public float nextFloat() {
    return Chance.isDictated() ? Math.min((float) Draws.random(), Math.nextDown(1f)) : super.nextFloat();
  }

  // The JDK's bounded streams make their items from raw bits, which would hide the bounds.

  @Override
  public IntStream ints(int origin, int bound) {
    return ints(Long.MAX_VALUE, origin, bound);
  }

  @Override
  public IntStream ints(long size, int origin, int bound) {
    if (size < 0 || origin >= bound) return super.ints(size, origin, bound);
    return LongStream.range(0, size).mapToInt(index -> nextInt(origin, bound));
  }

  @Override
  public LongStream longs(long origin, long bound) {
    return longs(Long.MAX_VALUE, origin, bound);
  }

  @Override
  public LongStream longs(long size, long origin, long bound) {
    if (size < 0 || origin >= bound) return super.longs(size, origin, bound);
    return LongStream.range(0, size).map(index -> nextLong(origin, bound));
  }

  private static boolean isDictated(long origin, long bound) {
    return Chance.isDictated() && origin < bound;
  }

  private static long inRange(long origin, long bound) {
    return Chance.draw(Kind.RANGE, origin, bound).longValue();
  }
}
