package referee.harness.reflect;

import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import referee.harness.jvm.Calls;
import referee.harness.jvm.Json;

/** A way to get a number out of an object: a getter or a field. */
public class Reading implements Json.Value {

  public final Member member;

  public Reading(Member member) {
    this.member = member;
  }

  /**
   * Keeps a number for each object, where the student's class has a static field or none. Each number is also
   * written to `copies`, for code that reads a field and not its getter.
   */
  public static Reading perObject(Member member, List<Reading> copies) {
    Map<Object, Integer> numbers = new IdentityHashMap<>();
    return new Reading(member) {
      @Override
      public int of(Object target) {
        return numbers.getOrDefault(target, 0);
      }

      @Override
      public void set(Object target, int value) {
        numbers.put(target, value);
        for (Reading copy : copies) copy.set(target, value);
      }
    };
  }

  /** Sets those of the fields that are 0. True if one was. A null `target` has only static ones. */
  public static boolean setUnset(List<Reading> readings, Object target, int value) {
    List<Reading> fields = Lists.filter(readings, each -> !each.isGetter());
    fields.removeIf(each -> (target == null && !Members.isStatic(each.member)) || each.of(target) != 0);
    for (Reading unset : fields) unset.set(target, value);
    return !fields.isEmpty();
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

  public void set(Object target, int value) {
    Field field = (Field) member;
    Calls.write(field, target, Arguments.number(field.getType(), value));
  }

  /** A null Integer, such as the value of a die that was never rolled, counts as 0. */
  public static int intOf(Object value) {
    return value instanceof Number number ? number.intValue() : 0;
  }

  /** A getter that asks for a number gets 1, which is no answer that a probe expects back. */
  public static Object get(Method getter, Object target) {
    return Arguments.call(getter, target, 1, type -> type.isInstance(target) ? target : null);
  }

  @Override
  public Object toJson() {
    return member;
  }
}
