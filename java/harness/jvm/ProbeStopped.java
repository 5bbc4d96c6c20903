package referee.harness.jvm;

import java.lang.reflect.Executable;
import java.util.Map;

/** The check cannot reach a verdict, most often because the student's code threw the cause. */
public final class ProbeStopped extends RuntimeException {

  /** The student's method or constructor that threw, if one did. */
  final transient Executable called;

  /** As {@link Json#message} makes it. */
  public final transient Map<String, Object> message;

  private final boolean isException;

  public ProbeStopped(Map<String, Object> message) {
    this(message, null, null, false);
  }

  /** For a game that does not start, which is reported as a crash with this text. */
  ProbeStopped(String text) {
    super(text);
    message = Json.message("verbatim", "text", text);
    called = null;
    isException = false;
  }

  ProbeStopped(Map<String, Object> message, Throwable thrown, Executable called, boolean isException) {
    super(thrown);
    this.message = message;
    this.called = called;
    this.isException = isException;
  }

  /**
   * Whether the code threw of its own accord, and not for want of a keyboard, a screen, a file or a
   * deeper stack.
   */
  public boolean isException() {
    return isException;
  }

  /**
   * Whether the student's code turned a call down with a throw statement, as opposed to tripping
   * over a bug.
   */
  public boolean isRefusal() {
    if (!isException()) return false;
    Throwable thrown = getCause();
    boolean accident =
        thrown instanceof NullPointerException
            || thrown instanceof IndexOutOfBoundsException
            || thrown instanceof ArithmeticException
            || thrown instanceof ClassCastException;
    StackTraceElement[] stack = thrown.getStackTrace();
    return !accident && stack.length > 0 && Bundle.holds(stack[0]);
  }
}
