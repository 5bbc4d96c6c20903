package referee.harness.jvm;

import java.lang.reflect.Executable;

/** The check cannot reach a verdict, most often because the student's code threw the cause. */
public final class Obstacle extends RuntimeException {

  /** The student's method or constructor that threw, if one did. */
  final transient Executable called;

  public Obstacle(String message) {
    this(message, null, null);
  }

  Obstacle(String message, Throwable thrown, Executable called) {
    super(message, thrown);
    this.called = called;
  }

  /**
   * Whether the code threw of its own accord, and not for want of a keyboard, a screen or a deeper
   * stack.
   */
  public boolean isException() {
    return (getCause() instanceof Exception thrown
        && !thrown.getClass().getName().equals("java.awt.HeadlessException"));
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
