package referee.harness.reflect;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import referee.harness.jvm.ProbeStopped;

/** Making and searching lists, in order and at once, since each step may call the student's code. */
public final class Lists {

  private Lists() {}

  public static <T> List<T> filter(Collection<? extends T> items, Predicate<T> test) {
    List<T> kept = new ArrayList<>();
    for (T item : items) if (test.test(item)) kept.add(item);
    return kept;
  }

  public static <T, R> List<R> map(Collection<T> items, Function<T, R> change) {
    List<R> changed = new ArrayList<>();
    for (T item : items) changed.add(change.apply(item));
    return changed;
  }

  public static <T, R> List<R> flatMap(Collection<T> items, Function<T, List<? extends R>> change) {
    List<R> changed = new ArrayList<>();
    for (T item : items) changed.addAll(change.apply(item));
    return changed;
  }

  public static <T> List<T> times(int count, IntFunction<T> make) {
    List<T> made = new ArrayList<>();
    for (int index = 0; index < count; index++) made.add(make.apply(index));
    return made;
  }

  /** Null if there is none. A candidate that throws when it is tried is not the one sought. */
  public static <T> T firstThat(Collection<T> candidates, Predicate<T> trial) {
    for (T candidate : candidates) if (holds(candidate, trial)) return candidate;
    return null;
  }

  public static <T> boolean any(Collection<T> candidates, Predicate<T> trial) {
    return firstThat(candidates, trial) != null;
  }

  public static <T> boolean holds(T candidate, Predicate<T> trial) {
    try {
      return trial.test(candidate);
    } catch (ProbeStopped thrown) {
      return false;
    }
  }

  /** The items of a collection or array, or the values of a map, without nulls; null for anything else. */
  public static List<Object> itemsOf(Object container) {
    List<Object> items;
    if (container instanceof Collection<?> collection) items = new ArrayList<>(collection);
    else if (container instanceof Map<?, ?> map) items = new ArrayList<>(map.values());
    else if (container == null || !container.getClass().isArray()) return null;
    else items = times(Array.getLength(container), index -> Array.get(container, index));
    items.removeIf(item -> item == null);
    return items;
  }

  /** By identity, since the student's equals may take two objects for one. */
  public static boolean isAmong(Object item, List<Object> items) {
    return any(items, other -> other == item);
  }
}
