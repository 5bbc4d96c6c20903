package referee.harness.reflect;

import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import referee.harness.jvm.Calls;
import referee.harness.jvm.Json;

/** A way to get a number out of an object: a getter or a field. */
public class Reading implements Json.Value {

  public final Member member;

  public Reading(Member member) {
    this.member = member;
  }

  /** Getters come first. */
  public static List<Reading> allOf(Class<?> type) {
    List<Reading> readings = gettersOf(type);
    for (Field field : Members.fields(type)) {
      if (Members.isNumber(field.getType())) readings.add(new Reading(field));
    }
    return readings;
  }

  public static List<Reading> gettersOf(Class<?> type) {
    List<Reading> getters = new ArrayList<>();
    for (Method method : Members.methods(type)) {
      if (isNumberGetter(method)) getters.add(new Reading(method));
    }
    return getters;
  }

  public static boolean isNumberGetter(Method method) {
    return Members.isGetter(method) && Members.isNumber(method.getReturnType());
  }

  /** The fields that can be set. */
  public static List<Reading> variablesOf(Class<?> type) {
    List<Reading> variables = new ArrayList<>();
    for (Field field : Members.fields(type)) {
      if (Members.isNumber(field.getType()) && !Modifier.isFinal(field.getModifiers())) {
        variables.add(new Reading(field));
      }
    }
    return variables;
  }

  /** Sets those of the fields that are 0. True if one was. A null `target` has only static ones. */
  public static boolean setUnset(List<Reading> readings, Object target, int value) {
    boolean hadUnset = false;
    for (Reading each : readings) {
      boolean isSettable = !each.isGetter() && (target != null || Members.isStatic(each.member));
      if (!isSettable || each.of(target) != 0) continue;
      each.set(target, value);
      hadUnset = true;
    }
    return hadUnset;
  }

  public boolean isGetter() {
    return member instanceof Method;
  }

  public boolean isNamed(String names) {
    return Members.isNamed(member, names);
  }

  public int of(Object target) {
    return intOf(member instanceof Method getter ? get(getter, target) : Calls.read((Field) member, target));
  }

  /** The first answer that is not the `expected` one, of two, since a getter may change what it gets. */
  public int ofTwice(Object target, int expected) {
    int first = of(target);
    return first == expected ? of(target) : first;
  }

  /** A null Integer, such as the value of a die that was never rolled, counts as 0. */
  public static int intOf(Object value) {
    return value instanceof Number number ? number.intValue() : 0;
  }

  /** A getter that asks for a number gets 1, which is no answer that a probe expects back. */
  public static Object get(Method getter, Object target) {
    return Calls.call(getter, target, Arguments.of(getter, 1, type -> type.isInstance(target) ? target : null));
  }

  @Override
  public Object toJson() {
    return member;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Reading reading && Objects.equals(member, reading.member);
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(member);
  }

  public void set(Object target, int value) {
    Field field = (Field) member;
    Calls.write(field, target, Arguments.number(field.getType(), value));
  }
}
