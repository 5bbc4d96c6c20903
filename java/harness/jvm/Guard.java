package referee.harness.jvm;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;
import referee.harness.reflect.Members;

/**
 * Every call into student code goes through here, so that whatever goes wrong is reported with its
 * place.
 */
public final class Guard {

  /** A whole check may take this many times the limit of one call. */
  private static final int CALLS_A_CHECK = 6;

  private static final long TICK_NANOS = 50_000_000;
  private static final int TICKS_A_SECOND = 20;
  private static final int MAX_MESSAGE_LENGTH = 300;

  private static Thread checking;
  private static volatile Executable current;
  private static volatile int callTicks;
  private static volatile int checkTicks;

  /** Released when memory runs out, to leave room for saying so. */
  private static byte[] reserve = new byte[2 << 20];

  private Guard() {}

  /**
   * `knownLoop` is a method that has already used up its time once, and is not waited for again.
   */
  public static void install(int seconds, String knownLoop) {
    checking = Thread.currentThread();
    Terminal.install();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop("called System.exit")));
    Thread watchdog = new Thread(() -> watch(seconds, knownLoop));
    watchdog.setDaemon(true);
    // A thread of the student's may fill the memory just as the watchdog needs some.
    watchdog.setUncaughtExceptionHandler(
        (thread, problem) -> {
          if (problem instanceof OutOfMemoryError full) stopForMemory(full);
        });
    watchdog.start();
  }

  public static void beginCheck() {
    checkTicks = 0;
  }

  public static Object create(Constructor<?> constructor, Object... arguments) {
    return call(constructor, null, arguments);
  }

  public static Object call(Executable member, Object target, Object... arguments) {
    Terminal.beginCall();
    callTicks = 0;
    current = member;
    try {
      return member instanceof Method method
          ? method.invoke(target, arguments)
          : ((Constructor<?>) member).newInstance(arguments);
    } catch (InvocationTargetException wrapper) {
      if (wrapper.getCause() instanceof OutOfMemoryError full) stopForMemory(full);
      throw obstacle(Members.describe(member), wrapper.getCause());
    } catch (OutOfMemoryError full) {
      stopForMemory(full);
      throw full;
    } catch (ReflectiveOperationException | Error problem) {
      throw obstacle(Members.describe(member), problem);
    } finally {
      current = null;
    }
  }

  public static Object read(Field field, Object target) {
    try {
      return field.get(target);
    } catch (IllegalAccessException | Error problem) {
      throw obstacle("Reading " + field.getName(), problem);
    }
  }

  public static void write(Field field, Object target, Object value) {
    try {
      field.set(target, value);
    } catch (IllegalAccessException | Error problem) {
      throw obstacle("Setting " + field.getName(), problem);
    }
  }

  /** Gives up the check and the JVM, for what no exception can undo. */
  public static void stop(String what) {
    stop(what, checking.getStackTrace(), null);
  }

  public static void stopForMemory(OutOfMemoryError full) {
    reserve = null;
    stop("used up all its memory", full.getStackTrace(), null);
  }

  private static void stop(String what, StackTraceElement[] stack, String loop) {
    Executable member = current;
    String who = member == null ? "The program" : Members.describe(member);
    Results.abandon(who + " " + what + place(stack) + ".", loop);
  }

  private static Obstacle obstacle(String who, Throwable problem) {
    Throwable thrown =
        problem instanceof ExceptionInInitializerError && problem.getCause() != null
            ? problem.getCause()
            : problem;
    String place = place(thrown.getStackTrace());
    if (thrown instanceof Terminal.NobodyTypes) {
      return new Obstacle(
          who + " waits for keyboard input" + place + ". Ask for input in main instead.", thrown);
    }
    String text = thrown.toString();
    if (text.length() > MAX_MESSAGE_LENGTH) text = text.substring(0, MAX_MESSAGE_LENGTH) + "...";
    return new Obstacle(who + " threw " + text + place + ".", thrown);
  }

  /**
   * Counts ticks instead of reading the clock, so that a suspended machine uses up nobody's time.
   */
  private static void watch(int seconds, String knownLoop) {
    long limit = (long) seconds * TICKS_A_SECOND;
    while (true) {
      LockSupport.parkNanos(TICK_NANOS);
      if (++checkTicks > limit * CALLS_A_CHECK) {
        stop("is too slow: the check took over " + seconds * CALLS_A_CHECK + " s");
      }
      if (current == null || ++callTicks < TICKS_A_SECOND / 2) continue;
      StackTraceElement[] stack = checking.getStackTrace();
      boolean seenBefore =
          Arrays.stream(stack).anyMatch(frame -> methodOf(frame).equals(knownLoop));
      if (callTicks > limit || seenBefore) {
        StackTraceElement frame = studentFrame(stack);
        String loop = frame == null ? null : methodOf(frame);
        stop("did not return within " + seconds + " s; look for an endless loop", stack, loop);
      }
    }
  }

  private static String methodOf(StackTraceElement frame) {
    return frame.getClassName() + "." + frame.getMethodName();
  }

  private static StackTraceElement studentFrame(StackTraceElement[] stack) {
    return Arrays.stream(stack).filter(Bundle::holds).findFirst().orElse(null);
  }

  private static String place(StackTraceElement[] stack) {
    StackTraceElement frame = studentFrame(stack);
    return frame == null
        ? ""
        : " (" + frame.getFileName() + ", line " + frame.getLineNumber() + ")";
  }
}
