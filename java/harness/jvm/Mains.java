package referee.harness.jvm;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Starts a program as the launcher of Java 25 would: static or not, with or without arguments. */
public final class Mains {

  private Mains() {}

  public static void run(Class<?> type) {
    Method main = declared(type, String[].class);
    if (main == null) main = declared(type);
    main.setAccessible(true);
    Object target = Modifier.isStatic(main.getModifiers()) ? null : instanceOf(type);
    if (main.getParameterCount() == 0) Calls.call(main, target);
    else Calls.call(main, target, (Object) new String[0]);
  }

  private static Method declared(Class<?> type, Class<?>... parameters) {
    try {
      return type.getDeclaredMethod("main", parameters);
    } catch (NoSuchMethodException absent) {
      return null;
    }
  }

  private static Object instanceOf(Class<?> type) {
    try {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return Calls.create(constructor);
    } catch (NoSuchMethodException absent) {
      throw new ProbeStopped(Json.message("java.mainNotStatic", "name", type.getSimpleName()));
    }
  }
}
