package referee.harness.console;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import referee.harness.jvm.Bundle;

/**
 * The numbers and texts in a game's fields, read without running any of its code. They are named
 * like `Player#2.score`, `Game#.round` for a static field, and `Game#0.scores[1]`.
 */
final class Variables {

  private static final int MAX_OBJECTS_A_CLASS = 64;
  private static final int MAX_ITEMS = 16;
  private static final int MAX_TEXT_LENGTH = 80;

  private static final class Variable {

    final String name;
    final Field field;
    final Object owner;
    Object last;

    Variable(String name, Field field, Object owner) {
      this.name = name;
      this.field = field;
      this.owner = owner;
    }
  }

  private final List<Variable> variables = new ArrayList<>();
  private final Map<Class<?>, Integer> objectCounts = new HashMap<>();
  private final Set<Class<?>> withStatics = new HashSet<>();
  private final Map<String, Object> lastValues = new HashMap<>();

  synchronized void watch(Object born) {
    Class<?> type = born.getClass();
    int number = objectCounts.getOrDefault(type, 0);
    if (number == MAX_OBJECTS_A_CLASS) return;
    objectCounts.put(type, number + 1);
    for (Class<?> level = type; Bundle.holds(level); level = level.getSuperclass()) {
      watchFields(level, born, type.getName() + "#" + number);
      watchStatics(level);
    }
  }

  /** Only for a class that is in use: reading a field would otherwise run its initializer. */
  synchronized void watchStatics(Class<?> type) {
    if (withStatics.add(type)) watchFields(type, null, type.getName() + "#");
  }

  /** Those that differ from the last time. */
  synchronized Map<String, Object> changes() {
    Map<String, Object> changes = new LinkedHashMap<>();
    for (Variable variable : variables) {
      try {
        Object value = variable.field.get(variable.owner);
        // Most variables are numbers and texts that have not changed, and all are read at each roll.
        if ((value instanceof Integer || value instanceof String) && value.equals(variable.last)) continue;
        read(variable.name, value, changes);
        variable.last = value;
      } catch (IllegalAccessException | LinkageError unreadable) {
        // The class's initializer has failed, which the crash will tell.
      }
    }
    return changes;
  }

  private void watchFields(Class<?> type, Object owner, String prefix) {
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) != (owner == null)) continue;
      if (!mayHoldPlain(field.getType()) || !field.trySetAccessible()) continue;
      variables.add(new Variable(prefix + "." + field.getName(), field, owner));
    }
  }

  private static boolean mayHoldPlain(Class<?> type) {
    if (type.isArray()) return mayHoldPlain(type.getComponentType());
    return (
      type.isPrimitive() ||
      type == String.class ||
      Number.class.isAssignableFrom(type) ||
      Collection.class.isAssignableFrom(type) ||
      Map.class.isAssignableFrom(type)
    );
  }

  private void read(String name, Object value, Map<String, Object> changes) {
    if (value == null || Bundle.holds(value.getClass())) return;
    if (value instanceof Map<?, ?> map) value = map.values();
    if (value instanceof Collection<?> items) value = items.toArray();
    if (!value.getClass().isArray()) {
      note(name, value, changes);
      return;
    }
    for (int i = 0; i < Math.min(Array.getLength(value), MAX_ITEMS); i++) {
      Object item = Array.get(value, i);
      if (item != null && !isPlain(item)) return;
      note(name + "[" + i + "]", item, changes);
    }
  }

  private void note(String name, Object value, Map<String, Object> changes) {
    if (isPlain(value) && !value.equals(lastValues.put(name, value))) changes.put(name, value);
  }

  private static boolean isPlain(Object value) {
    if (value instanceof String text) return text.length() <= MAX_TEXT_LENGTH;
    return value instanceof Number && !Bundle.holds(value.getClass());
  }
}
