package referee.harness.jvm;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * The time that a piece of work has used: while it had a processor, and while it chose to wait.
 * Time in the queue of a busy or suspended machine does not count.
 */
public final class Clock {

  private static final long TICK_MILLIS = 100;

  /** Most work ends within these, and so never pays for loading the JDK's management classes. */
  private static final int FREE_TICKS = 4;

  private static volatile boolean running;
  private static volatile int ticks;
  private static volatile long callMillis;
  private static volatile long workMillis;
  private static long processorMillis;

  private Clock() {}

  public static void begin() {
    ticks = 0;
    workMillis = 0;
    resume();
  }

  static void beginCall() {
    callMillis = 0;
  }

  public static void pause() {
    running = false;
  }

  static void resume() {
    beginCall();
    running = true;
  }

  static long callMillis() {
    return callMillis;
  }

  public static long workMillis() {
    return workMillis;
  }

  /** Starts a watchdog, which runs the check whenever more time has been counted. */
  public static Thread watch(Runnable check) {
    Thread watchdog = new Thread(() -> {
      while (true) if (tick()) check.run();
    });
    watchdog.setDaemon(true);
    watchdog.start();
    return watchdog;
  }

  /** Those in the caller's group, apart from the caller. */
  public static List<Thread> otherThreads() {
    Thread[] threads = new Thread[Thread.activeCount() + 1];
    List<Thread> others = new ArrayList<>(Arrays.asList(threads).subList(0, Thread.enumerate(threads)));
    others.remove(Thread.currentThread());
    return others;
  }

  /** Waits a moment, and returns whether time is being counted. */
  private static boolean tick() {
    LockSupport.parkNanos(TICK_MILLIS * 1_000_000);
    if (!running || ++ticks <= FREE_TICKS) return false;
    long before = processorMillis;
    var system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    processorMillis = system.getProcessCpuTime() / 1_000_000;
    long computed = Math.min(processorMillis - before, TICK_MILLIS);
    long used = computed == 0 && otherThreads().stream().noneMatch(Clock::wantsProcessor) ? TICK_MILLIS : computed;
    callMillis += used;
    workMillis += used;
    return running;
  }

  /** A thread that waits for a pipe or a socket calls itself runnable. */
  private static boolean wantsProcessor(Thread thread) {
    if (thread.getState() != Thread.State.RUNNABLE) return false;
    StackTraceElement[] stack = thread.getStackTrace();
    if (stack.length == 0 || !stack[0].isNativeMethod()) return stack.length > 0;
    String owner = stack[0].getClassName();
    return !owner.startsWith("java.io.") && !owner.startsWith("sun.nio.");
  }
}
