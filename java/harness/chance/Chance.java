package referee.harness.chance;

import java.util.Random;

/**
 * The one source of chance for classes that {@link Redirector} has rewritten. Draws follow from a
 * seed, unless a {@link Dictator} decides them.
 */
public final class Chance {

  /** Sees each draw, on the thread that makes it. */
  public interface Dictator {
    /** The outcome, or null to leave this draw to the seed. */
    Number decide(Draw draw);
  }

  /** The dictator of a console game, who also answers its dialogs and is shown each new object. */
  public interface Game extends Dictator {
    void watch(Object born);
  }

  private static final Random SOURCE = new Random(0);
  private static volatile Dictator dictator;

  private Chance() {}

  /** Starts over: nothing that was drawn before bears on what is drawn from here on. */
  public static void seed(long seed) {
    SOURCE.setSeed(scrambled(seed));
    dictator = null;
    Clocks.reset();
    Exits.trap(false);
  }

  /** Hands every draw to the dictator, also those of a generator with a seed. Null ends that. */
  public static void dictate(Dictator next) {
    dictator = next;
  }

  /** Draws from our seed even for a generator that has a seed of the student's. */
  public static void ignoreOwnSeeds() {
    dictate(draw -> null);
  }

  static boolean isDictated() {
    return dictator != null;
  }

  /** Null outside a console game. */
  static Game game() {
    return dictator instanceof Game game ? game : null;
  }

  static Number draw(Draw.Kind kind, long origin, long bound) {
    Dictator deciding = dictator;
    Number outcome = deciding == null ? null : deciding.decide(new Draw(kind, origin, bound));
    if (outcome != null) return outcome;
    if (kind == Draw.Kind.FRACTION) return SOURCE.nextDouble();
    return kind == Draw.Kind.BITS ? SOURCE.nextLong() : SOURCE.nextLong(origin, bound);
  }

  /** For what no dictator has a say in: the seeds of new generators, and the clocks. */
  static Random source() {
    return SOURCE;
  }

  /** Random's first numbers from neighbouring seeds are alike, and from scrambled ones are not. */
  static long scrambled(long seed) {
    long mixed = (seed ^ (seed >>> 30)) * 0xbf58476d1ce4e5b9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
    return mixed ^ (mixed >>> 31);
  }
}
