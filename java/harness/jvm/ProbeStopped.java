package referee.harness.jvm;

import java.io.FileNotFoundException;
import java.lang.reflect.Member;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import referee.harness.chance.Exits;

/** The probe cannot go on, most often because the student's code threw the cause. */
public final class ProbeStopped extends RuntimeException {

  private static final int MAX_TEXT_LENGTH = 300;
  private static final int MAX_FRAMES = 8;

  /** As {@link Json#message} makes it. */
  public final Map<String, Object> message;

  private final Member called;
  private final Object[] arguments;

  public ProbeStopped(Map<String, Object> message) {
    this(message, null, null);
  }

  ProbeStopped(Map<String, Object> message, Throwable thrown, Member called, Object... arguments) {
    super(thrown);
    this.message = message;
    this.called = called;
    this.arguments = arguments;
  }

  static ProbeStopped after(Throwable problem, Member called, Object... arguments) {
    if (problem instanceof OutOfMemoryError) Calls.stopForMemory();
    if (problem instanceof ProbeStopped inNestedCall) return inNestedCall;
    boolean isWrapped = problem instanceof ExceptionInInitializerError && problem.getCause() != null;
    Throwable thrown = isWrapped ? problem.getCause() : problem;
    String text = textOf(thrown);
    String caller = Calls.describe(called);
    Object place = Calls.place(thrown.getStackTrace());
    var message =
      thrown instanceof StackOverflowError
        ? Json.message("java.endlessRecursion", "caller", caller)
        : Json.message(codeFor(thrown), "caller", caller, "place", place, "exception", text);
    return new ProbeStopped(message, thrown, called, arguments);
  }

  private static String textOf(Throwable thrown) {
    String text = "" + thrown;
    return text.length() > MAX_TEXT_LENGTH ? text.substring(0, MAX_TEXT_LENGTH) + "..." : text;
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

  /** Whether the code threw, and not for want of a keyboard, a screen, a file or a deeper stack. */
  public boolean isException() {
    return getCause() instanceof Exception && message.get("code").equals("java.threw");
  }

  /** Whether the code turned the call down with a throw statement, and did not trip over a bug. */
  public boolean isRefusal() {
    if (!isException()) return false;
    Throwable thrown = getCause();
    boolean accident =
      thrown instanceof NullPointerException ||
      thrown instanceof IndexOutOfBoundsException ||
      thrown instanceof ArithmeticException ||
      thrown instanceof ClassCastException;
    StackTraceElement[] stack = thrown.getStackTrace();
    return !accident && stack.length > 0 && Bundle.holds(stack[0]);
  }

  /** As `Stopped` in src/grader/java/jvm/studentJvm.ts. `ending` is null if the JVM lives on. */
  public Map<String, Object> toJson(String ending) {
    return Channel.hashed(Json.object("status", "blocked"))
      .with("message", message)
      .with("called", called == null ? null : Calls.idOf(called))
      .with("ending", ending)
      .with("thrown", threwOnValidInput() ? Json.object("text", textOf(getCause()), "stack", frames()) : null);
  }

  /** A probe can only guess what a name must be like, or what further parameters stand for. */
  private boolean threwOnValidInput() {
    if (getCause() instanceof StackOverflowError) return true;
    if (!isException() || Arrays.asList(arguments).contains(null)) return false;
    if (Arrays.stream(arguments).anyMatch(each -> each instanceof List<?> list && list.isEmpty())) {
      return false;
    }
    boolean isGuessed = arguments.length > 1 || (arguments.length == 1 && arguments[0] instanceof String);
    return !(isGuessed && isRefusal());
  }

  /** The student's, innermost first. Where the stack runs out is luck, so that is left out. */
  public List<Json.Fields> frames() {
    List<Json.Fields> frames = new ArrayList<>();
    if (getCause() instanceof StackOverflowError) return frames;
    for (StackTraceElement frame : getCause().getStackTrace()) {
      if (Bundle.holds(frame) && frames.size() < MAX_FRAMES) frames.add(Json.frame(frame));
    }
    return frames;
  }
}
