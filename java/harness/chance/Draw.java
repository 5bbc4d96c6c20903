package referee.harness.chance;

/** One request for chance. Its outcome lies from `origin` up to, but not including, `bound`. */
public record Draw(Kind kind, long origin, long bound) {
  public enum Kind {
    /** A whole number in a range: nextInt(6), nextInt(1, 7), an item of ints(1, 7), nextBoolean. */
    RANGE,
    /** A double from 0 to 1: Math.random or nextDouble, which scales it if it was given bounds. */
    FRACTION,
    /** Any int or long, as from nextInt(). Origin and bound are both 0. */
    BITS,
    /** Collections.shuffle. The outcome is the index that comes first; 0 keeps the order. */
    SHUFFLE,
  }
}
