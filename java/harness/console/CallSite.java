package referee.harness.console;

import java.lang.StackWalker.StackFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Json;

/** The student's calls that are under way, which tell one question or roll from another. */
final class CallSite implements Consumer<StackFrame> {

  private record Call(String type, String method, int position, Object frame) {}

  /** The library method that the student's code called, such as nextInt. */
  String callee;

  /** The innermost first. */
  private final List<Call> calls = new ArrayList<>();

  private StackFrame lastOfLibrary;

  /** Tells apart two questions on one line. */
  static CallSite byInstructions() {
    CallSite site = new CallSite();
    StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).forEach(site);
    return site;
  }

  /** Several times as quick, and enough for rolls. */
  static CallSite byLines() {
    CallSite site = new CallSite();
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (!Bundle.holds(frame)) {
        if (site.calls.isEmpty()) site.callee = frame.getMethodName();
        continue;
      }
      site.add(new Call(frame.getClassName(), frame.getMethodName(), -frame.getLineNumber(), frame));
    }
    return site;
  }

  @Override
  public void accept(StackFrame frame) {
    if (!Bundle.holds(frame.getDeclaringClass())) {
      lastOfLibrary = frame;
      return;
    }
    if (calls.isEmpty()) callee = lastOfLibrary.getMethodName();
    add(new Call(frame.getClassName(), frame.getMethodName(), frame.getByteCodeIndex(), frame));
  }

  /** A method that calls itself to ask again is still asking the same question. */
  private void add(Call call) {
    for (int inner = 0; inner < calls.size(); inner++) {
      if (calls.get(inner).method.equals(call.method) && calls.get(inner).type.equals(call.type)) {
        calls.subList(inner + 1, calls.size()).clear();
        return;
      }
    }
    calls.add(call);
  }

  String key() {
    StringBuilder key = new StringBuilder();
    for (Call call : calls) key.append(call.type).append(call.method).append(call.position);
    return key.toString();
  }

  List<String> types() {
    List<String> types = new ArrayList<>();
    for (Call call : calls) types.add(call.type);
    return types;
  }

  List<Object> frames() {
    List<Object> frames = new ArrayList<>();
    for (Call call : calls) {
      frames.add(
        call.frame instanceof StackFrame walked
          ? describe(walked.toStackTraceElement(), call.position)
          : describe((StackTraceElement) call.frame, 0)
      );
    }
    return frames;
  }

  static Map<String, Object> describe(StackTraceElement frame, int instruction) {
    return Json.object("type", frame.getClassName())
      .with("method", frame.getMethodName())
      .with("line", frame.getLineNumber())
      .with("instruction", instruction);
  }
}
