package referee.harness.reflect;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Calls;

/** What a student's class declares or inherits from the student's other classes, private or not, in a fixed order. */
public class StudentClass {

  private static final List<String> NEVER_SOUGHT = List.of("main", "hashCode", "toString");

  private static final ClassValue<StudentClass> KNOWN = new ClassValue<>() {
    @Override
    protected StudentClass computeValue(Class<?> type) {
      return new StudentClass(type);
    }
  };

  public final Class<?> type;
  public final List<Field> fields = new ArrayList<>();
  public final List<Method> methods = new ArrayList<>();
  public final List<Constructor<?>> constructors = new ArrayList<>();

  /** The ways to get a number: the getters, and then the fields. `variables` are the fields that can be set. */
  public final List<Reading> readings, getters, variables;

  protected StudentClass(Class<?> type) {
    this.type = type;
    for (Class<?> owner = type; Bundle.holds(owner); owner = owner.getSuperclass()) {
      fields.addAll(usable(owner.getDeclaredFields()));
      methods.addAll(usable(owner.getDeclaredMethods()));
      if (owner == type) constructors.addAll(usable(type.getDeclaredConstructors()));
    }
    methods.sort(StudentClass::simplestFirst);
    constructors.sort(StudentClass::simplestFirst);
    getters = Lists.map(Lists.filter(methods, Members::isNumberGetter), Reading::new);
    readings = new ArrayList<>(getters);
    for (Field field : fields) if (Members.isNumber(field.getType())) readings.add(new Reading(field));
    variables = Lists.filter(readings, each -> !each.isGetter() && !Members.isFinal(each.member));
  }

  public static StudentClass of(Class<?> type) {
    return KNOWN.get(type);
  }

  public static List<Field> fieldsOf(Object owner) {
    return of(owner.getClass()).fields;
  }

  public List<Method> named(String name) {
    return Lists.filter(methods, each -> each.getName().equalsIgnoreCase(name));
  }

  /** The method that the handout names, or else the one {@link Members#meant} as it. `ifAbsent` is a message's code. */
  public Method find(String name, String likeNames, String ifAbsent, Predicate<Method> works) {
    Method method = named(name).isEmpty() ? Members.meant(methods, likeNames, works) : named(name).get(0);
    if (method == null) throw new Absent(ifAbsent);
    return method;
  }

  /** The student's classes that the fields are declared to hold, alone or in a list. */
  public List<Class<?>> classesHeld() {
    return Lists.flatMap(fields, each -> Members.classesIn(each.getGenericType()));
  }

  private static int simplestFirst(Executable a, Executable b) {
    int difference = a.getParameterCount() - b.getParameterCount();
    return difference != 0 ? difference : Calls.describe(a).compareTo(Calls.describe(b));
  }

  private static <T extends AccessibleObject & Member> List<T> usable(T[] declared) {
    Predicate<T> isSought = each -> !each.isSynthetic() && !NEVER_SOUGHT.contains(each.getName());
    return Lists.filter(List.of(declared), isSought.and(AccessibleObject::trySetAccessible));
  }
}
