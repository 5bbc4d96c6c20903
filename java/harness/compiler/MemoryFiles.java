package referee.harness.compiler;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/**
 * Keeps sources and classes off the disk, where a package such as "spel.tärning" depends on the
 * machine's locale.
 */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {

  private final List<Source> sources;
  private final Map<String, byte[]> classes = new HashMap<>();

  MemoryFiles(JavaFileManager platform, List<Source> sources) {
    super(platform);
    this.sources = sources;
  }

  Map<String, byte[]> classes() {
    return classes;
  }

  @Override
  public boolean hasLocation(Location location) {
    return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<Kind> kinds, boolean recurse) throws IOException {
    if (location != StandardLocation.SOURCE_PATH) {
      boolean unsafePath = packageName.chars().anyMatch(c -> c > '~');
      return unsafePath ? List.of() : super.list(location, packageName, kinds, recurse);
    }
    return sources.stream()
        .filter(source -> source.packageName().equals(packageName))
        .map(JavaFileObject.class::cast)
        .toList();
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof Source source ? source.className : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, Kind kind, FileObject sibling) {
    return new SimpleJavaFileObject(uriOf(className), kind) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            classes.put(className, toByteArray());
          }
        };
      }
    };
  }

  private static URI uriOf(String name) {
    return URI.create(
        "memory:///" + URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20"));
  }

  /** One top-level type. Errors and stack traces name the student's file, whatever it is called. */
  static final class Source extends SimpleJavaFileObject {

    private final String className;
    private final String fileName;
    private final String text;

    Source(String className, String fileName, String text) {
      super(uriOf(fileName), Kind.SOURCE);
      this.className = className;
      this.fileName = fileName;
      this.text = text;
    }

    String packageName() {
      return className.substring(0, Math.max(0, className.lastIndexOf('.')));
    }

    @Override
    public String getName() {
      return fileName;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return kind == Kind.SOURCE && ("." + className).endsWith("." + simpleName);
    }
  }
}
