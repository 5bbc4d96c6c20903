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
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Guard;
import referee.harness.jvm.Obstacle;
import referee.harness.jvm.Results;

/**
 * What a student's class declares or inherits from the student's other classes, private or not, in
 * a fixed order.
 */
public final class Members {

  private static final Comparator<Executable> SIMPLEST_FIRST =
      Comparator.comparingInt(Executable::getParameterCount).thenComparing(Executable::toString);

  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          return inherited(type, Class::getDeclaredFields);
        }
      };

  private Members() {}

  public static List<Field> fields(Class<?> type) {
    return FIELDS.get(type);
  }

  public static List<Method> methods(Class<?> type) {
    return inherited(type, Class::getDeclaredMethods).stream()
        .filter(method -> !List.of("main", "hashCode", "toString").contains(method.getName()))
        .sorted(SIMPLEST_FIRST)
        .toList();
  }

  public static List<Method> named(Class<?> type, String name) {
    return methods(type).stream()
        .filter(method -> method.getName().equalsIgnoreCase(name))
        .toList();
  }

  public static List<Constructor<?>> constructors(Class<?> type) {
    Constructor<?>[] constructors = type.getDeclaredConstructors();
    AccessibleObject.setAccessible(constructors, true);
    return Arrays.stream(constructors).sorted(SIMPLEST_FIRST).toList();
  }

  /**
   * The method that the handout names, or else one that behaves like it; null if there is neither.
   */
  public static Method find(
      Class<?> type, String name, Predicate<Method> callable, Predicate<Method> behavesLikeIt) {
    for (Method method : named(type, name)) {
      if (callable.test(method)) return method;
    }
    return firstThat(methods(type), callable.and(behavesLikeIt));
  }

  public static <T> T firstThat(List<T> candidates, Predicate<T> test) {
    return candidates.stream()
        .filter(candidate -> holds(() -> test.test(candidate)))
        .findFirst()
        .orElse(null);
  }

  /** A member that throws when it is tried is not the one sought. */
  public static boolean holds(BooleanSupplier trial) {
    try {
      return trial.getAsBoolean();
    } catch (Obstacle thrown) {
      return false;
    }
  }

  public static void noteIfUnlike(Method method, String name, int maxParameters) {
    if (!method.getName().equals(name) || method.getParameterCount() > maxParameters) {
      Results.note(Guard.describe(method) + " was taken for the handout's " + name + ".");
    }
  }

  public static boolean isStatic(Member member) {
    return Modifier.isStatic(member.getModifiers());
  }

  public static boolean isNumber(Class<?> type) {
    return (type == int.class
        || type == Integer.class
        || type == long.class
        || type == Long.class
        || type == double.class
        || type == Double.class);
  }

  public static boolean takesNumber(Executable member) {
    return Arrays.stream(member.getParameterTypes()).anyMatch(Members::isNumber);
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

  private static <T extends AccessibleObject & Member> List<T> inherited(
      Class<?> type, Function<Class<?>, T[]> declared) {
    List<T> members = new ArrayList<>();
    for (Class<?> owner = type; Bundle.holds(owner); owner = owner.getSuperclass()) {
      for (T member : declared.apply(owner)) {
        if (!member.isSynthetic() && member.trySetAccessible()) members.add(member);
      }
    }
    return members;
  }
}
