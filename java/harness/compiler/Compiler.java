package referee.harness.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Json;

/**
 * Compiles one hand-in after another in a warm JVM. No student code runs here.
 *
 * <p>A request is a line of base64 words: the bundle to write, then the class name, file name and
 * text of each source. The first source is compiled, and the others only if it needs them. The
 * answer is a line of JSON: the errors.
 */
final class Compiler {

  private static final List<String> OPTIONS =
      List.of("-proc:none", "-nowarn", "-XDstringConcat=inline");

  private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager platform =
      javac.getStandardFileManager(null, Locale.ROOT, UTF_8);

  public static void main(String[] args) throws IOException {
    Compiler compiler = new Compiler();
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      List<String> words =
          Arrays.stream(line.split(" ", -1))
              .map(word -> new String(Base64.getDecoder().decode(word), UTF_8))
              .toList();
      System.out.println(Json.write(compiler.compile(words)));
    }
  }

  private List<Map<String, Object>> compile(List<String> words) throws IOException {
    List<MemoryFiles.Source> sources = new ArrayList<>();
    for (int i = 1; i < words.size(); i += 3) {
      sources.add(new MemoryFiles.Source(words.get(i), words.get(i + 1), words.get(i + 2)));
    }
    MemoryFiles files = new MemoryFiles(platform, sources);
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    boolean compiled;
    try {
      compiled =
          javac
              .getTask(
                  Writer.nullWriter(), files, diagnostics, OPTIONS, null, sources.subList(0, 1))
              .call();
    } catch (RuntimeException | StackOverflowError crash) {
      return List.of(Json.object("message", "the compiler gave up: " + crash));
    }
    if (compiled) {
      Bundle.write(Path.of(words.get(0)), files.classes());
      return List.of();
    }
    List<Map<String, Object>> errors =
        diagnostics.getDiagnostics().stream()
            .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
            .map(Compiler::describe)
            .toList();
    return errors.isEmpty() ? List.of(Json.object("message", "the compiler gave up")) : errors;
  }

  private static Map<String, Object> describe(Diagnostic<? extends JavaFileObject> error) {
    String file = error.getSource() == null ? null : error.getSource().getName();
    return Json.object(
        "file", file, "line", error.getLineNumber(), "message", error.getMessage(Locale.ROOT));
  }
}
