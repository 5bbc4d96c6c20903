package referee.harness.compiler;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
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

  /** Listing the JDK's packages anew would take a tenth of each compilation. */
  private static final Map<Object, Iterable<JavaFileObject>> IN_JDK = new HashMap<>();

  private final List<Source> sources;
  private final Map<String, String> classes = new HashMap<>();

  MemoryFiles(JavaFileManager platform, List<Source> sources) {
    super(platform);
    this.sources = sources;
  }

  /** In base64, by name. */
  Map<String, String> classes() {
    return classes;
  }

  /** Whether a library has a package or class of this name. */
  boolean hasLibrary(String name) throws IOException {
    Location libraries = StandardLocation.CLASS_PATH;
    String outer = name.substring(0, Math.max(0, name.lastIndexOf('.')));
    for (JavaFileObject file : list(libraries, outer, Set.of(Kind.CLASS), false)) {
      if (inferBinaryName(libraries, file).equals(name)) return true;
    }
    return list(libraries, name, Set.of(Kind.CLASS), false).iterator().hasNext();
  }

  @Override
  public boolean hasLocation(Location location) {
    return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
  }

  @Override
  public Iterable<JavaFileObject> list(Location location, String packageName, Set<Kind> kinds, boolean recurse)
    throws IOException {
    if (location != StandardLocation.SOURCE_PATH) {
      boolean unsafePath = packageName.chars().anyMatch(c -> c > '~');
      if (unsafePath) return List.of();
      if (location == StandardLocation.CLASS_PATH) return super.list(location, packageName, kinds, recurse);
      List<Object> key = List.of(location, packageName, Set.copyOf(kinds), recurse);
      var files = IN_JDK.containsKey(key) ? IN_JDK.get(key) : super.list(location, packageName, kinds, recurse);
      if (files.iterator().hasNext()) IN_JDK.put(key, files);
      return files;
    }
    return sources
      .stream()
      .filter(source -> source.packageName().equals(packageName))
      .map(JavaFileObject.class::cast)
      .toList();
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof Source source ? source.className : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(Location location, String className, Kind kind, FileObject sibling) {
    return new SimpleJavaFileObject(uriOf(className), kind) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            classes.put(className, Base64.getEncoder().encodeToString(toByteArray()));
          }
        };
      }
    };
  }

  private static URI uriOf(String name) {
    return URI.create("memory:///" + URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20"));
  }

  /** One top-level type. Errors and stack traces name the student's file, whatever it is called. */
  static final class Source extends SimpleJavaFileObject {

    private final String className;
    private final String fileName;
    private final String text;

    Source(Map<?, ?> source) {
      super(uriOf((String) source.get("savedAs")), Kind.SOURCE);
      className = (String) source.get("className");
      fileName = (String) source.get("file");
      text = (String) source.get("text");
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
