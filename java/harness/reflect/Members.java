package referee.harness.reflect;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Calls;
import referee.harness.jvm.ProbeStopped;

/**
 * What a student's class declares or inherits from the student's other classes, private or not, in
 * a fixed order.
 */
public final class Members {

  /** How a getter's name begins. */
  public static final String GET = "(get|h[äa]mta)";

  private static final List<String> NEVER_SOUGHT = List.of("main", "hashCode", "toString");

  private static final Comparator<Executable> SIMPLEST_FIRST = Comparator.comparingInt(
    Executable::getParameterCount
  ).thenComparing(Calls::describe);

  private record Declared(List<Field> fields, List<Method> methods, List<Constructor<?>> constructors) {}

  private static final ClassValue<Declared> DECLARED = new ClassValue<>() {
    @Override
    protected Declared computeValue(Class<?> type) {
      Declared all = new Declared(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
      for (Class<?> owner = type; Bundle.holds(owner); owner = owner.getSuperclass()) {
        addUsable(owner.getDeclaredFields(), all.fields);
        addUsable(owner.getDeclaredMethods(), all.methods);
      }
      if (Bundle.holds(type)) addUsable(type.getDeclaredConstructors(), all.constructors);
      all.methods.sort(SIMPLEST_FIRST);
      all.constructors.sort(SIMPLEST_FIRST);
      return all;
    }
  };

  private Members() {}

  public static List<Field> fields(Class<?> type) {
    return DECLARED.get(type).fields;
  }

  public static List<Method> methods(Class<?> type) {
    return DECLARED.get(type).methods;
  }

  public static List<Constructor<?>> constructors(Class<?> type) {
    return DECLARED.get(type).constructors;
  }

  public static List<Method> named(Class<?> type, String name) {
    return methods(type)
      .stream()
      .filter(each -> each.getName().equalsIgnoreCase(name))
      .toList();
  }

  /** Whether the name, in lower case, matches the regular expression. */
  public static boolean isNamed(Member member, String names) {
    return member.getName().toLowerCase(Locale.ROOT).matches(names);
  }

  /** For {@link #isNamed}: the `names`, or else the variable's own name, with or without the `prefix`. */
  public static String orAfter(String names, String prefix, Member variable) {
    if (variable == null) return names;
    return names + "|(" + prefix + ")?" + Pattern.quote(variable.getName().toLowerCase(Locale.ROOT));
  }

  public static Method firstNamed(List<Method> methods, String names) {
    return firstThat(methods, each -> isNamed(each, names));
  }

  /** The method that the handout names, or else the one that is {@link #meant} as it. */
  public static Method find(Class<?> type, String name, String likeNames, Predicate<Method> works) {
    List<Method> named = named(type, name);
    Method method = named.isEmpty() ? meant(methods(type), likeNames, works) : named.get(0);
    if (method == null) throw new Absent(name);
    return method;
  }

  /** The first that works, or else the first whose name shows that it should have, or else null. */
  public static Method meant(List<Method> methods, String names, Predicate<Method> works) {
    Method working = firstThat(methods, works);
    return working != null ? working : firstNamed(methods, names);
  }

  /** Null if there is none. A candidate that throws when it is tried is not the one sought. */
  public static <T> T firstThat(List<T> candidates, Predicate<T> trial) {
    for (T candidate : candidates) {
      if (holds(candidate, trial)) return candidate;
    }
    return null;
  }

  public static <T> boolean holds(T candidate, Predicate<T> trial) {
    try {
      return trial.test(candidate);
    } catch (ProbeStopped thrown) {
      return false;
    }
  }

  public static boolean isStatic(Member member) {
    return Modifier.isStatic(member.getModifiers());
  }

  /** By its form. A beginner may give a getter a parameter that it has no use for. */
  public static boolean isGetter(Method method) {
    return method.getParameterCount() == 0 || method.getName().startsWith("get");
  }

  public static boolean isConstant(Field field) {
    boolean isPlain = field.getType().isPrimitive() || field.getType() == String.class;
    return isPlain && Modifier.isFinal(field.getModifiers());
  }

  public static boolean isNumber(Class<?> type) {
    return type.isPrimitive()
      ? type != boolean.class && type != char.class && type != void.class
      : type == Integer.class || type == Long.class || type == Double.class;
  }

  public static int numbersTaken(Executable member) {
    int count = 0;
    for (Class<?> type : member.getParameterTypes()) count += isNumber(type) ? 1 : 0;
    return count;
  }

  public static boolean takes(Executable member, Class<?> type) {
    return List.of(member.getParameterTypes()).contains(type);
  }

  /** The student's classes in a type: Die for Die, for Die[] and for a list of Die. */
  public static List<Class<?>> classesIn(Type type) {
    List<Class<?>> found = new ArrayList<>();
    if (type instanceof Class<?> plain) {
      if (plain.isArray()) return classesIn(plain.getComponentType());
      if (Bundle.holds(plain)) found.add(plain);
    } else if (type instanceof ParameterizedType generic) {
      for (Type argument : generic.getActualTypeArguments()) found.addAll(classesIn(argument));
    } else if (type instanceof WildcardType wildcard) {
      return classesIn(wildcard.getUpperBounds()[0]);
    }
    return found;
  }

  /**
   * The items of a collection or array, or the values of a map, without nulls; null for anything
   * else.
   */
  public static List<Object> itemsOf(Object container) {
    List<Object> items = new ArrayList<>();
    if (container instanceof Collection<?> collection) items.addAll(collection);
    else if (container instanceof Map<?, ?> map) items.addAll(map.values());
    else if (container == null || !container.getClass().isArray()) return null;
    else for (int i = 0; i < Array.getLength(container); i++) items.add(Array.get(container, i));
    items.removeIf(item -> item == null);
    return items;
  }

  /** By identity, since the student's equals may take two objects for one. */
  public static boolean isAmong(Object item, List<Object> items) {
    for (Object other : items) {
      if (other == item) return true;
    }
    return false;
  }

  private static <T extends AccessibleObject & Member> void addUsable(T[] declared, List<? super T> members) {
    for (T member : declared) {
      boolean sought = !member.isSynthetic() && !NEVER_SOUGHT.contains(member.getName());
      if (sought && member.trySetAccessible()) members.add(member);
    }
  }
}
