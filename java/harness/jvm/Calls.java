package referee.harness.jvm;

import java.io.FileNotFoundException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import referee.harness.chance.Exits;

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
    Runnable onExit = () -> stop("exit", "java.exits", "place", place(probing.getStackTrace()));
    Runtime.getRuntime().addShutdownHook(new Thread(onExit));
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
      throw stopped(member, wrapper.getCause());
    } catch (ReflectiveOperationException | Error problem) {
      throw stopped(member, problem);
    } finally {
      current = outer;
    }
  }

  public static Object read(Field field, Object target) {
    try {
      return field.get(target);
    } catch (IllegalAccessException | Error problem) {
      throw stopped(describe(field), null, problem);
    }
  }

  public static void write(Field field, Object target, Object value) {
    try {
      field.set(target, value);
    } catch (IllegalAccessException | Error problem) {
      throw stopped(describe(field), null, problem);
    }
  }

  /** Gives up the probe and the JVM, for what no exception can undo. The message gets a `caller`. */
  public static void stop(String ending, String code, Object... values) {
    Executable member = current;
    Map<String, Object> named = Json.object(values);
    named.put("caller", member == null ? Json.message("java.theProgram") : describe(member));
    Results.abandon(Json.object("code", code, "values", named), member, ending);
  }

  public static void stopForMemory() {
    reserve = null;
    stop("memory", "java.outOfMemory");
  }

  /** As "Die.roll()" or "new Die(int)". */
  public static String describe(Executable member) {
    String owner = member.getDeclaringClass().getSimpleName();
    StringJoiner parameters = new StringJoiner(", ", "(", ")");
    for (Class<?> type : member.getParameterTypes()) parameters.add(type.getSimpleName());
    return (member instanceof Method ? owner + "." + member.getName() : "new " + owner)
        + parameters;
  }

  private static String describe(Field field) {
    return field.getDeclaringClass().getSimpleName() + "." + field.getName();
  }

  /** The message " (Die.java, line 7)", or "" if no student code is on the stack. */
  public static Object place(StackTraceElement[] stack) {
    for (StackTraceElement frame : stack) {
      int line = frame.getLineNumber();
      if (Bundle.holds(frame) && line > 0) {
        return Json.message("java.place", "file", "" + frame.getFileName(), "line", line);
      }
    }
    return "";
  }

  private static ProbeStopped stopped(Executable member, Throwable problem) {
    if (problem instanceof OutOfMemoryError) stopForMemory();
    return stopped(describe(member), member, problem);
  }

  private static ProbeStopped stopped(String caller, Executable member, Throwable problem) {
    Throwable thrown =
        problem instanceof ExceptionInInitializerError && problem.getCause() != null
            ? problem.getCause()
            : problem;
    Object place = thrown instanceof StackOverflowError ? "" : place(thrown.getStackTrace());
    String text = thrown.toString();
    if (text.length() > MAX_MESSAGE_LENGTH) text = text.substring(0, MAX_MESSAGE_LENGTH) + "...";
    String code = codeFor(thrown);
    Map<String, Object> message =
        Json.message(code, "caller", caller, "place", place, "exception", text);
    boolean isException = thrown instanceof Exception && code.equals("java.threw");
    return new ProbeStopped(message, thrown, member, isException);
  }

  /** Tells what the program lacks here, but has on its author's machine, from a fault of its own. */
  private static String codeFor(Throwable thrown) {
    if (thrown instanceof Terminal.NobodyTypes) return "java.waitsForInput";
    if (thrown instanceof Exits.Exit) return "java.exits";
    Throwable cause = thrown;
    for (int depth = 0; cause != null && depth < 4; depth++, cause = cause.getCause()) {
      if (cause instanceof FileNotFoundException || cause instanceof NoSuchFileException) {
        return "java.needsFile";
      }
      for (StackTraceElement frame : cause.getStackTrace()) {
        if (Bundle.holds(frame)) break;
        boolean isJavaFx = frame.getClassName().matches("javafx\\.(scene|stage|application)\\..*");
        if (isJavaFx || "java.desktop".equals(frame.getModuleName())) return "java.needsScreen";
      }
    }
    return "java.threw";
  }

  private static void watch(int seconds) {
    long limit = seconds * 1000L;
    while (true) {
      if (!Clock.tick()) continue;
      if (Clock.workMillis() > limit * CALLS_A_PROBE) {
        int allowed = seconds * CALLS_A_PROBE;
        Results.abandon(Json.message("java.tooSlow", "seconds", allowed), null, "loop");
      }
      Executable member = current;
      if (member == null || Clock.callMillis() <= KNOWN_LOOP_MILLIS) continue;
      if (Clock.callMillis() > limit || knownLoops.contains(Results.nameOf(member))) {
        stop("loop", "java.endlessLoop", "seconds", seconds);
      }
    }
  }
}
