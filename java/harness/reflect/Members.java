package referee.harness.reflect;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import referee.harness.jvm.Bundle;

/** What a member's name and types say of it. */
public final class Members {

  /** How a getter's name begins. */
  public static final String GET = "(get|h[äa]mta)";

  private static final Map<String, Pattern> PATTERNS = new HashMap<>();

  private Members() {}

  /** Whether the name, in lower case, matches the regular expression. */
  public static boolean isNamed(Member member, String names) {
    Pattern pattern = PATTERNS.computeIfAbsent(names, Pattern::compile);
    return pattern.matcher(member.getName().toLowerCase(Locale.ROOT)).matches();
  }

  /** For {@link #isNamed}: the `names`, or else the variable's own name, alone or as a getter's. */
  public static String orGetterOf(Member variable, String names) {
    if (variable == null) return names;
    return names + "|" + GET + "?" + Pattern.quote(variable.getName().toLowerCase(Locale.ROOT));
  }

  /** The first that works, or else the first whose name shows that it should have, or else null. */
  public static Method meant(List<Method> methods, String names, Predicate<Method> works) {
    Method working = Lists.firstThat(methods, works);
    return working != null ? working : Lists.firstThat(methods, each -> isNamed(each, names));
  }

  public static boolean isStatic(Member member) {
    return Modifier.isStatic(member.getModifiers());
  }

  public static boolean isFinal(Member member) {
    return Modifier.isFinal(member.getModifiers());
  }

  /** By its form. A beginner may give a getter a parameter that it has no use for. */
  public static boolean isGetter(Method method) {
    return method.getParameterCount() == 0 || method.getName().startsWith("get");
  }

  public static boolean isNumberGetter(Method method) {
    return isGetter(method) && isNumber(method.getReturnType());
  }

  public static boolean isConstant(Field field) {
    return isFinal(field) && (field.getType().isPrimitive() || field.getType() == String.class);
  }

  public static boolean isNumber(Class<?> type) {
    return type.isPrimitive()
      ? type != boolean.class && type != char.class && type != void.class
      : type == Integer.class || type == Long.class || type == Double.class;
  }

  public static int numbersTaken(Executable member) {
    return Lists.filter(List.of(member.getParameterTypes()), Members::isNumber).size();
  }

  public static boolean takes(Executable member, Class<?> type) {
    return List.of(member.getParameterTypes()).contains(type);
  }

  /** The student's classes in a type: Die for Die, for Die[] and for a list of Die. */
  public static List<Class<?>> classesIn(Type type) {
    if (type instanceof Class<?> plain && plain.isArray()) return classesIn(plain.getComponentType());
    if (type instanceof Class<?> plain && Bundle.holds(plain)) return List.of(plain);
    if (type instanceof WildcardType wildcard) return classesIn(wildcard.getUpperBounds()[0]);
    return type instanceof ParameterizedType generic ? classesIn(generic.getActualTypeArguments()) : List.of();
  }

  public static List<Class<?>> classesIn(Type[] types) {
    return Lists.flatMap(List.of(types), Members::classesIn);
  }

  /** Whether the type is a list or array of the student's class `item`, which may be null. */
  public static boolean holdsSeveral(Type type, Class<?> item) {
    return item != null && type != item && classesIn(type).contains(item);
  }
}
