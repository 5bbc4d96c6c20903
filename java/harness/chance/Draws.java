package referee.harness.chance;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;
import referee.harness.chance.Draw.Kind;

/** Stands in for the JDK's methods that draw from a generator of their own, or make one. */
public final class Draws {

  private Draws() {}

  public static double random() {
    return Chance.draw(Kind.FRACTION, 0, 1).doubleValue();
  }

  /** The list, and perhaps a generator. */
  public static void shuffle(Object... arguments) {
    List<?> list = (List<?>) arguments[0];
    RandomGenerator random = arguments.length > 1 ? (RandomGenerator) arguments[1] : Chance.source();
    if (Chance.isDictated() && list.size() > 1) {
      Collections.rotate(list, -Chance.draw(Kind.SHUFFLE, 0, list.size()).intValue());
      return;
    }
    for (int size = list.size(); size > 1; size--) {
      Collections.swap(list, size - 1, random.nextInt(size));
    }
  }

  public static UUID randomUUID() {
    long version4 = (Chance.source().nextLong() & ~0xf000L) | 0x4000L;
    return new UUID(version4, (Chance.source().nextLong() >>> 2) | Long.MIN_VALUE);
  }

  public static Object generator(Object... algorithm) {
    return new SteeredRandom();
  }

  public static RandomGenerator generator(RandomGeneratorFactory<?> factory) {
    return new SteeredRandom();
  }

  public static RandomGenerator generator(RandomGeneratorFactory<?> factory, long seed) {
    return new SteeredSplittableRandom(seed);
  }

  public static RandomGenerator generator(RandomGeneratorFactory<?> factory, byte[] seed) {
    return new SteeredSplittableRandom(Arrays.hashCode(seed));
  }
}
