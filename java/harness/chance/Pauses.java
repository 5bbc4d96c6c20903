package referee.harness.chance;

import java.time.Duration;

/**
 * Stands in for Thread.sleep, since a dramatic pause in each of thousands of rolls would outlast
 * any time limit.
 */
public final class Pauses {

  private Pauses() {}

  public static void sleep(long time) throws InterruptedException {}

  public static void sleep(long millis, int nanos) throws InterruptedException {}

  public static void sleep(Duration time) throws InterruptedException {}
}
