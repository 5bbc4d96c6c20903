package referee.harness.jvm;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.StringJoiner;

/**
 * Every call into student code goes through here, so that whatever goes wrong is reported with its
 * place. The line at which time, memory or the stack ran out is luck, and is left out.
 */
public final class Calls {

  /** A whole probe may take this many times the limit of one call. */
  private static final int CALLS_A_PROBE = 6;

  /** For a method that has already used up its time once. */
  private static final long KNOWN_LOOP_MILLIS = 500;

  private static final int MAX_MESSAGE_LENGTH = 300;

  private static Thread probing;
  private static volatile Executable current;
  private static volatile List<?> knownLoops = List.of();

  /** Released when memory runs out, to leave room for saying so. */
  private static byte[] reserve = new byte[2 << 20];

  private Calls() {}

  public static void install(int seconds) {
    probing = Thread.currentThread();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> stop("exit", "called System.exit" + place(probing.getStackTrace()))));
    Thread watchdog = new Thread(() -> watch(seconds));
    watchdog.setDaemon(true);
    // A thread of the student's may fill the memory just as the watchdog needs some.
    watchdog.setUncaughtExceptionHandler((thread, problem) -> stopForMemory());
    watchdog.start();
  }

  public static void beginProbe(List<?> loops) {
    knownLoops = loops;
    Clock.begin();
  }

  public static void endProbe() {
    Clock.pause();
  }

  public static Object create(Constructor<?> constructor, Object... arguments) {
    return call(constructor, null, arguments);
  }

  public static Object call(Executable member, Object target, Object... arguments) {
    Executable outer = current;
    if (outer == null) {
      Terminal.beginCall();
      Clock.beginCall();
    }
    current = member;
    try {
      return member instanceof Method method
          ? method.invoke(target, arguments)
          : ((Constructor<?>) member).newInstance(arguments);
    } catch (InvocationTargetException wrapper) {
      throw obstacle(member, wrapper.getCause());
    } catch (ReflectiveOperationException | Error problem) {
      throw obstacle(member, problem);
    } finally {
      current = outer;
    }
  }

  public static Object read(Field field, Object target) {
    try {
      return field.get(target);
    } catch (IllegalAccessException | Error problem) {
      throw obstacle("Reading " + field.getName(), null, problem);
    }
  }

  public static void write(Field field, Object target, Object value) {
    try {
      field.set(target, value);
    } catch (IllegalAccessException | Error problem) {
      throw obstacle("Setting " + field.getName(), null, problem);
    }
  }

  /** Gives up the probe and the JVM, for what no exception can undo. */
  public static void stop(String ending, String what) {
    Executable member = current;
    String who = member == null ? "The program" : describe(member);
    Results.abandon(who + " " + what + ".", member, ending);
  }

  public static void stopForMemory() {
    reserve = null;
    stop("memory", "used up all its memory");
  }

  /** As "Die.roll()" or "new Die(int)". */
  public static String describe(Executable member) {
    String owner = member.getDeclaringClass().getSimpleName();
    StringJoiner parameters = new StringJoiner(", ", "(", ")");
    for (Class<?> type : member.getParameterTypes()) parameters.add(type.getSimpleName());
    return (member instanceof Method ? owner + "." + member.getName() : "new " + owner)
        + parameters;
  }

  /** As " (Die.java, line 7)", or nothing if no student code is on the stack. */
  public static String place(StackTraceElement[] stack) {
    for (StackTraceElement frame : stack) {
      if (Bundle.holds(frame) && frame.getLineNumber() > 0) {
        return " (" + frame.getFileName() + ", line " + frame.getLineNumber() + ")";
      }
    }
    return "";
  }

  private static Obstacle obstacle(Executable member, Throwable problem) {
    if (problem instanceof OutOfMemoryError) stopForMemory();
    return obstacle(describe(member), member, problem);
  }

  private static Obstacle obstacle(String who, Executable member, Throwable problem) {
    Throwable thrown =
        problem instanceof ExceptionInInitializerError && problem.getCause() != null
            ? problem.getCause()
            : problem;
    String place = thrown instanceof StackOverflowError ? "" : place(thrown.getStackTrace());
    if (thrown instanceof Terminal.NobodyTypes) {
      String advice = ". Ask for input in main instead.";
      return new Obstacle(who + " waits for keyboard input" + place + advice, thrown, member);
    }
    String text = thrown.toString();
    if (text.length() > MAX_MESSAGE_LENGTH) text = text.substring(0, MAX_MESSAGE_LENGTH) + "...";
    return new Obstacle(who + " threw " + text + place + ".", thrown, member);
  }

  private static void watch(int seconds) {
    long limit = seconds * 1000L;
    while (true) {
      if (!Clock.tick()) continue;
      if (Clock.workMillis() > limit * CALLS_A_PROBE) {
        String message = "The program is too slow: the check took over ";
        Results.abandon(message + seconds * CALLS_A_PROBE + " s.", null, "loop");
      }
      Executable member = current;
      if (member == null || Clock.callMillis() <= KNOWN_LOOP_MILLIS) continue;
      if (Clock.callMillis() > limit || knownLoops.contains(Results.nameOf(member))) {
        stop("loop", "did not return within " + seconds + " s; look for an endless loop");
      }
    }
  }
}
