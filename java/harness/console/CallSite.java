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

  private static final StackWalker WALKER =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  /** The library method that the student's code called, such as nextInt. */
  String callee;

  final List<Class<?>> classes = new ArrayList<>();

  /** The innermost first. */
  private final List<StackFrame> calls = new ArrayList<>();

  private final List<String> methods = new ArrayList<>();
  private StackFrame lastOfLibrary;
  private String key;

  static CallSite here() {
    CallSite site = new CallSite();
    WALKER.forEach(site);
    return site;
  }

  /** A method that calls itself to ask again is still asking the same question. */
  @Override
  public void accept(StackFrame frame) {
    if (!Bundle.holds(frame.getDeclaringClass())) {
      lastOfLibrary = frame;
      return;
    }
    if (callee == null) callee = lastOfLibrary.getMethodName();
    String method = frame.getClassName() + "." + frame.getMethodName() + frame.getDescriptor();
    int inner = methods.indexOf(method);
    if (inner >= 0) {
      methods.subList(inner + 1, methods.size()).clear();
      calls.subList(inner + 1, calls.size()).clear();
      return;
    }
    methods.add(method);
    calls.add(frame);
    classes.add(frame.getDeclaringClass());
  }

  String key() {
    if (key != null) return key;
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < calls.size(); i++) {
      text.append(methods.get(i)).append(calls.get(i).getByteCodeIndex());
    }
    return key = text.toString();
  }

  List<Object> frames() {
    List<Object> frames = new ArrayList<>();
    for (StackFrame call : calls) {
      frames.add(describe(call.toStackTraceElement(), call.getByteCodeIndex()));
    }
    return frames;
  }

  static Map<String, Object> describe(StackTraceElement frame, int instruction) {
    return Json.object(
        "type", frame.getClassName(),
        "method", frame.getMethodName(),
        "line", frame.getLineNumber(),
        "instruction", instruction);
  }
}
