package referee.harness.jvm;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * The time that student code has used: while it had a processor, and while it chose to wait. Time
 * in the queue of a busy or suspended machine does not count.
 */
final class Clock {

  private static final long TICK_MILLIS = 100;

  private static volatile boolean running;
  private static volatile long callMillis;
  private static volatile long probeMillis;
  private static long processorMillis;

  private Clock() {}

  static void beginProbe() {
    probeMillis = 0;
    resume();
  }

  static void beginCall() {
    callMillis = 0;
  }

  static void pause() {
    running = false;
  }

  static void resume() {
    beginCall();
    running = true;
  }

  static long callMillis() {
    return callMillis;
  }

  static long probeMillis() {
    return probeMillis;
  }

  /** Waits a moment, and returns whether the clock is running. */
  static boolean tick(Thread timed) {
    LockSupport.parkNanos(TICK_MILLIS * 1_000_000);
    if (!running) return false;
    long before = processorMillis;
    Duration total = ProcessHandle.current().info().totalCpuDuration().orElse(null);
    processorMillis = total == null ? before + TICK_MILLIS : total.toMillis();
    long computed = Math.min(processorMillis - before, TICK_MILLIS);
    long used = isWaiting(timed, computed) ? TICK_MILLIS : computed;
    callMillis += used;
    probeMillis += used;
    return running;
  }

  /** A thread that is blocked in the operating system calls itself runnable. */
  private static boolean isWaiting(Thread thread, long computed) {
    if (thread.getState() != Thread.State.RUNNABLE) return true;
    if (computed > 0) return false;
    StackTraceElement[] stack = thread.getStackTrace();
    return stack.length > 0 && stack[0].isNativeMethod();
  }
}
