package referee.harness.console;

import java.lang.StackWalker.StackFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Json;

/** The student's calls that are under way, which tell one question or roll from another. */
final class CallSite implements Consumer<StackFrame> {

  /** The library method that the student's code called, such as nextInt. */
  String callee;

  /** The innermost first. */
  final List<StackTraceElement> calls = new ArrayList<>();

  /** The offset of each call in its method, or 0 where only lines were asked for. */
  private final List<Integer> instructions = new ArrayList<>();

  /** Equal for equal sites. */
  final Object key = List.of(calls, instructions);

  /** Tells apart two questions on one line. */
  static CallSite byInstructions() {
    CallSite site = new CallSite();
    StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).forEach(site);
    return site;
  }

  /** Several times as quick, and enough for rolls. */
  static CallSite byLines() {
    CallSite site = new CallSite();
    for (StackTraceElement frame : new Throwable().getStackTrace()) site.add(frame, 0);
    return site;
  }

  @Override
  public void accept(StackFrame frame) {
    if (Bundle.holds(frame.getDeclaringClass())) add(frame.toStackTraceElement(), frame.getByteCodeIndex());
  }

  private void add(StackTraceElement call, int instruction) {
    if (!Bundle.holds(call)) {
      if (calls.isEmpty()) callee = call.getMethodName();
      return;
    }
    // A method that calls itself to ask again is still asking the same question.
    for (int i = 0; i < calls.size(); i++) {
      StackTraceElement inner = calls.get(i);
      if (inner.getMethodName().equals(call.getMethodName()) && inner.getClassName().equals(call.getClassName())) {
        calls.subList(i + 1, calls.size()).clear();
        instructions.subList(i + 1, instructions.size()).clear();
        return;
      }
    }
    calls.add(call);
    instructions.add(instruction);
  }

  List<Object> frames() {
    List<Object> frames = new ArrayList<>();
    for (int i = 0; i < calls.size(); i++) frames.add(
      Json.frame(calls.get(i)).with("instruction", instructions.get(i))
    );
    return frames;
  }
}
