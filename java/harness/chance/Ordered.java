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

  @SafeVarargs
  public static <E> Set<E> set(E... items) {
    Set<E> set = copyOf(Arrays.asList(items));
    if (set.size() < items.length) throw new IllegalArgumentException("duplicate element");
    return set;
  }

  @SafeVarargs
  public static <K, V> Map<K, V> ofEntries(Map.Entry<K, V>... entries) {
    Map<K, V> map = new LinkedHashMap<>();
    for (Map.Entry<K, V> entry : entries) {
      if (map.put(entry.getKey(), entry.getValue()) != null) {
        throw new IllegalArgumentException("duplicate key: " + entry.getKey());
      }
    }
    return Collections.unmodifiableMap(map);
  }

  @SuppressWarnings("unchecked")
  private static <K, V> Map<K, V> pairs(Object... items) {
    Map.Entry<?, ?>[] entries = new Map.Entry<?, ?>[items.length / 2];
    for (int i = 0; i < entries.length; i++) entries[i] = Map.entry(items[2 * i], items[2 * i + 1]);
    return ofEntries((Map.Entry<K, V>[]) entries);
  }

  @SafeVarargs
  private static <E> Set<E> items(E... items) {
    return set(items);
  }

  // The JDK has an overload for each length. These reach to the faces of a die.

  public static <E> Set<E> set(E a, E b) {
    return items(a, b);
  }

  public static <E> Set<E> set(E a, E b, E c) {
    return items(a, b, c);
  }

  public static <E> Set<E> set(E a, E b, E c, E d) {
    return items(a, b, c, d);
  }

  public static <E> Set<E> set(E a, E b, E c, E d, E e) {
    return items(a, b, c, d, e);
  }

  public static <E> Set<E> set(E a, E b, E c, E d, E e, E f) {
    return items(a, b, c, d, e, f);
  }

  public static <K, V> Map<K, V> map(K a, V b, K c, V d) {
    return pairs(a, b, c, d);
  }

  public static <K, V> Map<K, V> map(K a, V b, K c, V d, K e, V f) {
    return pairs(a, b, c, d, e, f);
  }

  public static <K, V> Map<K, V> map(K a, V b, K c, V d, K e, V f, K g, V h) {
    return pairs(a, b, c, d, e, f, g, h);
  }

  public static <K, V> Map<K, V> map(K a, V b, K c, V d, K e, V f, K g, V h, K i, V j) {
    return pairs(a, b, c, d, e, f, g, h, i, j);
  }

  public static <K, V> Map<K, V> map(K a, V b, K c, V d, K e, V f, K g, V h, K i, V j, K k, V l) {
    return pairs(a, b, c, d, e, f, g, h, i, j, k, l);
  }
}
