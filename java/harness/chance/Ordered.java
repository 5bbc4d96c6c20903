package referee.harness.chance;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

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

  public static Set<?> ofArray(Object[] items) {
    // The JDK's own method refuses nulls and duplicates, here and for maps.
    Set.of(items);
    return copyOf(Arrays.asList(items));
  }

  public static Object set(Object... items) {
    return ofArray(items);
  }

  public static Map<?, ?> ofEntries(Map.Entry<?, ?>[] entries) {
    Map.ofEntries(entries);
    Map<Object, Object> map = new LinkedHashMap<>();
    for (Map.Entry<?, ?> each : entries) map.put(each.getKey(), each.getValue());
    return Collections.unmodifiableMap(map);
  }

  /** From alternating keys and values. */
  public static Object map(Object... items) {
    Map.Entry<?, ?>[] entries = new Map.Entry<?, ?>[items.length / 2];
    for (int i = 0; i < entries.length; i++) entries[i] = Map.entry(items[2 * i], items[2 * i + 1]);
    return ofEntries(entries);
  }
}
