import static java.lang.Math.random;
import static java.lang.Thread.sleep;

import java.security.SecureRandom;
import java.time.Instant;
import java.time.LocalTime;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.random.*;

/** Ways to roll a die of six sides. */
public class Habits implements Supplier<Map<String, Callable<Integer>>> {

  static class Own extends Random {

    int roll() {
      return super.nextInt(6) + 1;
    }
  }

  static class Sleeper extends Thread {

    static void rest() throws InterruptedException {
      sleep(3_600_000);
    }
  }

  interface Pause {
    void take(long time) throws InterruptedException;
  }

  private final Random field = new Random();
  private final Random seededOnce = new Random(42);
  private final SecureRandom secure = new SecureRandom();

  @Override
  public Map<String, Callable<Integer>> get() {
    Map<String, Callable<Integer>> ways = new LinkedHashMap<>();
    Supplier<Random> maker = Random::new;
    IntUnaryOperator bound = field::nextInt;
    DoubleSupplier fraction = Math::random;
    PrimitiveIterator.OfInt stream = field.ints(1, 7).iterator();
    ways.put("constant seed each roll", () -> new Random(42).nextInt(6) + 1);
    ways.put("field", () -> field.nextInt(6) + 1);
    ways.put("constant seed once", () -> seededOnce.nextInt(6) + 1);
    ways.put("range", () -> field.nextInt(1, 7));
    ways.put("long range", () -> (int) field.nextLong(1, 7));
    ways.put("remainder", () -> Math.abs(field.nextInt() % 6) + 1);
    ways.put("double", () -> (int) (field.nextDouble() * 6) + 1);
    ways.put("bounded double", () -> (int) field.nextDouble(1, 7));
    ways.put("float", () -> (int) Math.ceil(field.nextFloat() * 6));
    ways.put("bounded float", () -> (int) field.nextFloat(6) + 1);
    ways.put("doubles", () -> (int) field.doubles(1, 7).findFirst().getAsDouble());
    ways.put("ints", () -> field.ints(1, 1, 7).sum());
    ways.put("kept stream", stream::nextInt);
    ways.put("subclass", () -> new Own().roll());
    ways.put("constructor reference", () -> maker.get().nextInt(6) + 1);
    ways.put("method reference", () -> bound.applyAsInt(6) + 1);
    ways.put("Math", () -> (int) (random() * 6) + 1);
    ways.put("Math reference", () -> (int) (fraction.getAsDouble() * 6) + 1);
    ways.put("StrictMath", () -> (int) (StrictMath.random() * 6) + 1);
    ways.put("ThreadLocalRandom", () -> ThreadLocalRandom.current().nextInt(1, 7));
    ways.put("SecureRandom", () -> secure.nextInt(6) + 1);
    ways.put("strong", () -> SecureRandom.getInstanceStrong().nextInt(6) + 1);
    ways.put("SplittableRandom", () -> new SplittableRandom().split().nextInt(6) + 1);
    ways.put("RandomGenerator", () -> RandomGenerator.getDefault().nextInt(6) + 1);
    ways.put("factory", () -> RandomGeneratorFactory.of("Random").create().nextInt(6) + 1);
    ways.put("shuffle", () -> shuffled(Collections::shuffle));
    ways.put("shuffle with", () -> shuffled(faces -> Collections.shuffle(faces, field)));
    ways.put("clock seed", () -> new Random(System.currentTimeMillis()).nextInt(6) + 1);
    ways.put("Date seed", () -> new Random(new Date().getTime()).nextInt(6) + 1);
    ways.put("pauses", this::afterPauses);
    ways.put("undictated nanoTime", () -> (int) (System.nanoTime() % 6) + 1);
    ways.put("undictated Instant", () -> (int) (Instant.now().toEpochMilli() % 6) + 1);
    ways.put("undictated LocalTime", () -> (LocalTime.now().getNano() % 6) + 1);
    ways.put("undictated UUID", () -> Math.floorMod(UUID.randomUUID().hashCode(), 6) + 1);
    return ways;
  }

  private static int shuffled(Consumer<List<Integer>> shuffle) {
    List<Integer> faces = new ArrayList<>(Set.of(1, 2, 3, 4, 5, 6));
    shuffle.accept(faces);
    return faces.get(0);
  }

  /** The switches and the wide increment are instructions of varying length. */
  private int afterPauses() throws InterruptedException {
    int hour = 0;
    switch (hour) {
      case 0, 1, 2 -> hour += 3600;
      default -> hour = 1;
    }
    switch (hour) {
      case 3600, -70_000 -> TimeUnit.SECONDS.sleep(hour);
      default -> throw new IllegalStateException();
    }
    sleep(3_600_000);
    Sleeper.rest();
    Pause pause = TimeUnit.HOURS::sleep;
    pause.take(1);
    return new Random().nextInt(6) + 1;
  }
}
