package referee.harness.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import referee.harness.jvm.Channel;
import referee.harness.jvm.Clock;
import referee.harness.jvm.Json;

/**
 * Parses and compiles one hand-in after another in a warm JVM, for src/grader/java/jvm/compiler.ts. No
 * student code runs here: there are no annotation processors, and no plug-ins.
 */
public final class Compiler implements DiagnosticListener<JavaFileObject> {

  private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-g", "-XDstringConcat=inline");

  /** A lab takes a hundredth of this. */
  private static final long LIMIT_MILLIS = 10_000;

  private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager platform = javac.getStandardFileManager(null, Locale.ROOT, UTF_8);
  private final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();

  /** The arguments are the libraries that the course allows. */
  public static void main(String[] args) throws IOException {
    Compiler compiler = new Compiler();
    List<File> libraries = Arrays.stream(args).map(File::new).toList();
    compiler.platform.setLocation(StandardLocation.CLASS_PATH, libraries);
    compiler.platform.setLocation(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.of());
    Channel.open();
    // Nothing interrupts javac, so a source that keeps it busy costs the process.
    Clock.watch(() -> {
      if (Clock.workMillis() > LIMIT_MILLIS) Channel.sendLast(Json.object("gaveUp", true));
    });
    while (true) {
      Map<?, ?> request = (Map<?, ?>) Channel.receive();
      Clock.begin();
      Object answer = compiler.serve(request);
      Clock.pause();
      Channel.send(answer);
    }
  }

  private Object serve(Map<?, ?> request) throws IOException {
    List<MemoryFiles.Source> sources = new ArrayList<>();
    for (Object source : (List<?>) request.get("sources")) {
      sources.add(new MemoryFiles.Source((Map<?, ?>) source));
    }
    MemoryFiles files = new MemoryFiles(platform, sources);
    errors.clear();
    // The other sources are read only if an entry needs them.
    List<MemoryFiles.Source> given = sources.subList(0, (Integer) request.get("entries"));
    JavacTask task = (JavacTask) javac.getTask(Writer.nullWriter(), files, this, OPTIONS, null, given);
    try {
      if ("parse".equals(request.get("job"))) return Json.object("outlines", outlines(task, files));
      if (task.call()) return Json.object("classes", files.classes());
    } catch (RuntimeException | StackOverflowError crash) {
      // As on an expression thousands of brackets deep. It is answered without errors.
    }
    return Json.object("errors", errors.stream().map(Compiler::describe).toList());
  }

  @Override
  public void report(Diagnostic<? extends JavaFileObject> diagnostic) {
    if (diagnostic.getKind() == Diagnostic.Kind.ERROR) errors.add(diagnostic);
  }

  private List<Object> outlines(JavacTask task, MemoryFiles files) throws IOException {
    List<Object> outlines = new ArrayList<>();
    for (CompilationUnitTree file : task.parse()) {
      var own = errors.stream().filter(error -> error.getSource().getName().equals(file.getSourceFile().getName()));
      Json.Fields outline = new Outline(file, Trees.instance(task).getSourcePositions()).describe(files);
      outlines.add(outline.with("errorsAt", own.map(Diagnostic::getPosition).toList()));
    }
    return outlines;
  }

  private static Map<String, Object> describe(Diagnostic<? extends JavaFileObject> error) {
    String file = error.getSource() == null ? null : error.getSource().getName();
    Long line = error.getLineNumber() > 0 ? error.getLineNumber() : null;
    return Json.object("file", file, "line", line, "message", error.getMessage(Locale.ROOT));
  }
}
