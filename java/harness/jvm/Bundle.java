package referee.harness.jvm;

import java.net.URL;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * A student's compiled classes. Each probe loads them anew, and so starts with fresh static fields.
 */
public final class Bundle extends ClassLoader {

  private static final String NAME = "hand-in";

  private final Map<String, byte[]> classes;

  public Bundle(Map<String, byte[]> classes) {
    super(NAME, Libraries.fresh());
    this.classes = classes;
  }

  /** The same class as a newly started program would have it. */
  public static Class<?> fresh(Class<?> type) {
    return new Bundle(((Bundle) type.getClassLoader()).classes).load(type.getName());
  }

  /** The same, with each class file rewritten for this copy of the program alone. */
  public static Class<?> fresh(Class<?> type, UnaryOperator<byte[]> rewrite) {
    Map<String, byte[]> classes = new HashMap<>(((Bundle) type.getClassLoader()).classes);
    classes.replaceAll((name, classFile) -> rewrite.apply(classFile));
    return new Bundle(classes).load(type.getName());
  }

  /** Another class of the same copy of the program. */
  public static Class<?> beside(Class<?> type, String name) {
    return ((Bundle) type.getClassLoader()).load(name);
  }

  /** Whether the class is the student's. */
  public static boolean holds(Class<?> type) {
    return type != null && !type.isArray() && type.getClassLoader() instanceof Bundle;
  }

  /** Not so for the methods that we add to the student's classes, which have no lines. */
  public static boolean holds(StackTraceElement frame) {
    return NAME.equals(frame.getClassLoaderName()) && frame.getLineNumber() > 0;
  }

  public synchronized Class<?> load(String name) {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) return loaded;
    byte[] bytes = classes.get(name);
    return defineClass(name, bytes, 0, bytes.length);
  }

  @Override
  protected URL findResource(String name) {
    return Resources.find(name);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (classes.containsKey(name)) return load(name);
    Class<?> type = getParent().loadClass(name);
    Module harness = Bundle.class.getModule();
    // The student's rewritten classes call these, so they must be able to see them.
    if (type.getModule() == harness && name.endsWith(".ReferenceMethods")) {
      harness.addExports(type.getPackageName(), getUnnamedModule());
    }
    return type;
  }
}
