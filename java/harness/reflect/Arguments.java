package referee.harness.reflect;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedList;
import java.util.List;
import java.util.Random;
import java.util.Scanner;
import java.util.function.Function;
import referee.harness.chance.SteeredRandom;
import referee.harness.chance.UnseedableRandom;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Calls;

/**
 * Makes arguments for a parameter list of the student's choosing. Every number is the same one, so
 * that it does not matter whether the sides or the number of dice comes first.
 */
public final class Arguments {

  public static final List<String> NAMES = List.of("Alva", "Bartek", "Cecilia", "Dawid", "Ebba");

  private Arguments() {}

  /** `special` is asked first, and answers null for a type that it leaves to the defaults. */
  public static Object[] of(Executable member, int number, Function<Class<?>, Object> special) {
    Object[] arguments = new Object[member.getParameterCount()];
    for (int i = 0; i < arguments.length; i++) {
      Class<?> type = member.getParameterTypes()[i];
      Object argument = special.apply(type);
      arguments[i] = argument != null ? argument : standard(type, number);
    }
    return arguments;
  }

  /** Calls a method or, with a null `target`, a constructor. */
  public static Object call(Executable member, Object target, int number, Function<Class<?>, Object> special) {
    return Calls.call(member, target, of(member, number, special));
  }

  public static Object call(Executable member, Object target, int number) {
    return call(member, target, number, type -> null);
  }

  public static Object number(Class<?> type, int number) {
    if (type == long.class || type == Long.class) return Long.valueOf(number);
    if (type == double.class || type == Double.class) return Double.valueOf(number);
    if (type == short.class) return Short.valueOf((short) number);
    if (type == byte.class) return Byte.valueOf((byte) number);
    return Integer.valueOf(number);
  }

  /** The items as the array or list that `type` is; null if it is neither. */
  public static Object container(Class<?> type, List<?> items) {
    if (type.isArray()) {
      Object array = Array.newInstance(type.getComponentType(), items.size());
      for (int i = 0; i < items.size(); i++) {
        if (!type.getComponentType().isInstance(items.get(i))) return null;
        Array.set(array, i, items.get(i));
      }
      return array;
    }
    if (!Collection.class.isAssignableFrom(type)) return null;
    if (type.isAssignableFrom(ArrayList.class)) return new ArrayList<>(items);
    return type.isAssignableFrom(LinkedList.class) ? new LinkedList<>(items) : null;
  }

  private static Object standard(Class<?> type, int number) {
    if (Members.isNumber(type)) return number(type, number);
    if (type == boolean.class) return false;
    if (type == char.class) return ' ';
    if (type == String.class) return "";
    if (type == Scanner.class) return new Scanner(System.in);
    if (type.isAssignableFrom(Random.class)) return new SteeredRandom();
    if (type == UnseedableRandom.class) return new UnseedableRandom();
    if (Bundle.holds(type) && !type.isEnum() && !Modifier.isAbstract(type.getModifiers())) {
      Constructor<?> simplest = StudentClass.of(type).constructors.get(0);
      if (simplest.getParameterCount() == 0) return Calls.create(simplest);
    }
    return container(type, List.of());
  }
}
