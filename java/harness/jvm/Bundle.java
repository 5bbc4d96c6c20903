package referee.harness.jvm;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * A student's compiled classes in one file. Each check loads them anew, and so starts with fresh
 * static fields.
 */
public final class Bundle extends ClassLoader {

  private static final String NAME = "hand-in";

  private final Map<String, byte[]> classes = new HashMap<>();

  public Bundle(Path file) throws IOException {
    super(NAME, Bundle.class.getClassLoader());
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file)));
    while (in.available() > 0) classes.put(in.readUTF(), in.readNBytes(in.readInt()));
  }

  public static void write(Path file, Map<String, byte[]> classes) throws IOException {
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
        out.writeUTF(entry.getKey());
        out.writeInt(entry.getValue().length);
        out.write(entry.getValue());
      }
    }
  }

  public static boolean holds(Class<?> type) {
    return type != null && !type.isArray() && type.getClassLoader() instanceof Bundle;
  }

  public static boolean holds(StackTraceElement frame) {
    return NAME.equals(frame.getClassLoaderName());
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = classes.get(name);
    if (bytes == null) throw new ClassNotFoundException(name);
    return defineClass(name, bytes, 0, bytes.length);
  }
}
