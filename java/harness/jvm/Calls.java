package referee.harness.jvm;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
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
    // A thread of the student's may fill the memory just as the watchdog needs some.
    Clock.watch(() -> checkTime(seconds)).setUncaughtExceptionHandler((thread, problem) -> stopForMemory());
  }

  public static void beginProbe(List<?> loops) {
    knownLoops = loops;
    Clock.begin();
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
      throw ProbeStopped.after(wrapper.getCause(), member, arguments);
    } catch (ReflectiveOperationException | Error problem) {
      throw ProbeStopped.after(problem, member, arguments);
    } finally {
      current = outer;
    }
  }

  public static Object read(Field field, Object target) {
    try {
      return field.get(target);
    } catch (IllegalAccessException | Error problem) {
      throw ProbeStopped.after(problem, field);
    }
  }

  public static void write(Field field, Object target, Object value) {
    try {
      field.set(target, value);
    } catch (IllegalAccessException | Error problem) {
      throw ProbeStopped.after(problem, field);
    }
  }

  /** Gives up the probe and the JVM, for what no exception can undo. The message gets a `caller`. */
  public static void stop(String ending, String code, Object... values) {
    Executable member = current;
    Map<String, Object> named = Json.object(values);
    named.put("caller", member == null ? Json.message("java.theProgram") : describe(member));
    var message = Json.object("code", code, "values", named);
    Channel.sendLast(new ProbeStopped(message, null, member).toJson(ending));
  }

  public static void stopForMemory() {
    reserve = null;
    stop("memory", "java.outOfMemory");
  }

  /** As "Die.roll()", "new Die(int)" or "Die.sides". */
  public static String describe(Member member) {
    String owner = member.getDeclaringClass().getSimpleName();
    String name = member instanceof Constructor ? "new " + owner : owner + "." + member.getName();
    if (!(member instanceof Executable callable)) return name;
    StringJoiner parameters = new StringJoiner(", ", name + "(", ")");
    for (Class<?> type : callable.getParameterTypes()) parameters.add(type.getSimpleName());
    return parameters.toString();
  }

  /** As "lab.Die#roll". */
  static String idOf(Member member) {
    return member.getDeclaringClass().getName() + "#" + nameOf(member);
  }

  static String nameOf(Member member) {
    return member instanceof Constructor ? "<init>" : member.getName();
  }

  /** The message " (Die.java, line 7)", or "" if no student code is on the stack. */
  public static Object place(StackTraceElement[] stack) {
    for (StackTraceElement frame : stack) {
      if (!Bundle.holds(frame)) continue;
      return Json.message("java.place", "file", "" + frame.getFileName(), "line", frame.getLineNumber());
    }
    return "";
  }

  private static void checkTime(int seconds) {
    long limit = seconds * 1000L;
    if (Clock.workMillis() > limit * CALLS_A_PROBE) {
      var message = Json.message("java.tooSlow", "seconds", seconds * CALLS_A_PROBE);
      Channel.sendLast(new ProbeStopped(message).toJson("loop"));
    }
    Executable member = current;
    if (member == null || Clock.callMillis() <= KNOWN_LOOP_MILLIS) return;
    if (Clock.callMillis() > limit || knownLoops.contains(idOf(member))) {
      stop("loop", "java.endlessLoop", "seconds", seconds);
    }
  }
}
