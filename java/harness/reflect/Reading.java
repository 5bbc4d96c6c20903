package referee.harness.reflect;

import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import referee.harness.jvm.Calls;

/** A way to get a number out of an object: a getter or a field. */
public class Reading {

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
      boolean getter = method.getParameterCount() == 0 && Members.isNumber(method.getReturnType());
      if (getter) getters.add(new Reading(method));
    }
    return getters;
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

  public boolean isGetter() {
    return member instanceof Method;
  }

  /** A null Integer, such as the value of a die that was never rolled, reads as 0. */
  public int of(Object target) {
    Object value =
        member instanceof Method getter
            ? Calls.call(getter, target)
            : Calls.read((Field) member, target);
    return value == null ? 0 : ((Number) value).intValue();
  }

  public void set(Object target, int value) {
    Field field = (Field) member;
    Calls.write(field, target, Arguments.number(field.getType(), value));
  }
}
