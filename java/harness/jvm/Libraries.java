package referee.harness.jvm;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import referee.harness.chance.Redirector;
import referee.harness.guard.Guard;

/**
 * The libraries that the course allows. They are loaded anew with the student's classes, since they
 * too may keep a Scanner or a Random in a static field.
 */
public final class Libraries extends ClassLoader {

  private static final ClassLoader HARNESS = Libraries.class.getClassLoader();
  private static final Map<String, byte[]> rewritten = new ConcurrentHashMap<>();

  private static URLClassLoader files;

  private Libraries() {
    super("library", HARNESS);
  }

  public static void allow(List<String> paths) throws IOException {
    if (paths.isEmpty()) return;
    URL[] urls = new URL[paths.size()];
    for (int i = 0; i < urls.length; i++) urls[i] = Path.of(paths.get(i)).toUri().toURL();
    files = new URLClassLoader(urls, null);
  }

  static ClassLoader fresh() {
    return files == null ? HARNESS : new Libraries();
  }

  @Override
  protected URL findResource(String name) {
    // URLClassLoader would open "http://host/the/folder/../../../file" as the address that it is.
    return name.contains(":") || name.contains("..") ? null : files.findResource(name);
  }

  /** The class file of a name like course/Luck, or null. */
  public static InputStream open(String name) {
    return files == null ? null : files.getResourceAsStream(name + ".class");
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = rewritten.computeIfAbsent(name, Libraries::read);
    if (bytes == null) throw new ClassNotFoundException(name);
    return defineClass(name, bytes, 0, bytes.length);
  }

  private static byte[] read(String name) {
    try (InputStream file = open(name.replace('.', '/'))) {
      return file == null ? null : Guard.library(Redirector.redirect(file.readAllBytes()));
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
