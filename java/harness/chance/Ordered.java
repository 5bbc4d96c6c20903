package referee.harness.chance;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Stands in for Set.of and Map.of, whose order the JDK draws anew in each process. These keep the
 * order of their arguments.
 */
public final class Ordered {

  private Ordered() {}

  public static <E> Set<E> copyOf(Collection<E> items) {
    return Collections.unmodifiableSet(new LinkedHashSet<>(List.copyOf(items)));
  }

  public static <K, V> Map<K, V> copyOf(Map<K, V> map) {
    return Collections.unmodifiableMap(new LinkedHashMap<>(map));
  }

  public static Set<?> set(Object... items) {
    Set<?> set = copyOf(Arrays.asList(items));
    if (set.size() < items.length) throw new IllegalArgumentException("duplicate element");
    return set;
  }

  public static Map<?, ?> ofEntries(Map.Entry<?, ?>[] entries) {
    return pairs(
      Stream.of(entries)
        .flatMap(each -> Stream.of(each.getKey(), each.getValue()))
        .toArray()
    );
  }

  private static Map<?, ?> pairs(Object... items) {
    Map<Object, Object> map = new LinkedHashMap<>();
    for (int i = 0; i < items.length; i += 2) {
      if (map.put(Objects.requireNonNull(items[i]), Objects.requireNonNull(items[i + 1])) != null) {
        throw new IllegalArgumentException("duplicate key: " + items[i]);
      }
    }
    return Collections.unmodifiableMap(map);
  }

  // The JDK has an overload for each length. These go up to six, for the faces of a die.

  public static <E> Set<?> set(E a, E b) {
    return set(new Object[] { a, b });
  }

  public static <E> Set<?> set(E a, E b, E c) {
    return set(new Object[] { a, b, c });
  }

  public static <E> Set<?> set(E a, E b, E c, E d) {
    return set(new Object[] { a, b, c, d });
  }

  public static <E> Set<?> set(E a, E b, E c, E d, E e) {
    return set(new Object[] { a, b, c, d, e });
  }

  public static <E> Set<?> set(E a, E b, E c, E d, E e, E f) {
    return set(new Object[] { a, b, c, d, e, f });
  }

  public static <E> Map<?, ?> map(E a, E b, E c, E d) {
    return pairs(a, b, c, d);
  }

  public static <E> Map<?, ?> map(E a, E b, E c, E d, E e, E f) {
    return pairs(a, b, c, d, e, f);
  }

  public static <E> Map<?, ?> map(E a, E b, E c, E d, E e, E f, E g, E h) {
    return pairs(a, b, c, d, e, f, g, h);
  }

  public static <E> Map<?, ?> map(E a, E b, E c, E d, E e, E f, E g, E h, E i, E j) {
    return pairs(a, b, c, d, e, f, g, h, i, j);
  }

  public static <E> Map<?, ?> map(E a, E b, E c, E d, E e, E f, E g, E h, E i, E j, E k, E l) {
    return pairs(a, b, c, d, e, f, g, h, i, j, k, l);
  }
}
