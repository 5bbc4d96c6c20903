package referee.harness.rubric;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Calls;
import referee.harness.jvm.Json;
import referee.harness.jvm.ProbeStopped;
import referee.harness.reflect.Lists;

/** Runs a test of the rubric's, for src/grader/rubricTests/testCheck.ts. */
public final class TestProbe {

  /** More items, and more characters in a text, than fit in a rubric. */
  private static final int LIMIT = 64_000;

  private static final int MAX_DEPTH = 10;

  private int itemsLeft = LIMIT;
  private int charactersLeft = LIMIT;

  private TestProbe() {}

  /** The input is the name of the test's class. */
  public static Object run(Class<?> type, Object input) throws ReflectiveOperationException {
    Class<?> test = Class.forName((String) input, false, type.getClassLoader());
    Method run = test.getDeclaredMethod("run");
    run.setAccessible(true);
    try {
      return Json.object("returned", new TestProbe().plain(Calls.call(run, null), 0));
    } catch (ProbeStopped stopped) {
      Throwable thrown = stopped.getCause();
      if (!stopped.isException() && !(thrown instanceof AssertionError)) throw stopped;
      StackTraceElement frame = Lists.firstThat(List.of(thrown.getStackTrace()), Bundle::holds);
      return Json.object("thrown", "" + thrown, "at", frame == null ? null : Json.frame(frame));
    }
  }

  /** An array or a collection becomes a list, and any other object its text. */
  private Object plain(Object value, int depth) {
    if (value == null || value instanceof Boolean) return value;
    if (value instanceof Number number && !Bundle.holds(value.getClass())) {
      return Double.isFinite(number.doubleValue()) ? number : number.toString();
    }
    Iterator<?> items = itemsOf(value);
    if (items == null) {
      String text = ("" + value).replace("\r\n", "\n");
      String kept = text.substring(0, Math.min(text.length(), charactersLeft));
      charactersLeft -= kept.length();
      return kept;
    }
    List<Object> list = new ArrayList<>();
    while (depth < MAX_DEPTH && items.hasNext() && itemsLeft-- > 0) {
      list.add(plain(items.next(), depth + 1));
    }
    return list;
  }

  private static Iterator<?> itemsOf(Object value) {
    if (value instanceof Iterable<?> items) return items.iterator();
    if (!value.getClass().isArray()) return null;
    return Lists.times(Math.min(Array.getLength(value), LIMIT), index -> Array.get(value, index)).iterator();
  }
}
