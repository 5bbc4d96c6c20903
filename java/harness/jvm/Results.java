package referee.harness.jvm;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * One line of JSON a check, in the order of the checks. It goes to a file, which no System.out of a
 * student reaches.
 */
public final class Results {

  private static final Set<String> notes = new LinkedHashSet<>();
  private static OutputStream file;

  private Results() {}

  public static void open(String path) throws IOException {
    file = new FileOutputStream(path);
  }

  /** A departure from the handout's form, which fails nothing. */
  public static synchronized void note(String note) {
    notes.add(note);
  }

  public static void completed(Object observations) {
    write(Json.object("status", "completed", "observations", observations));
  }

  public static void failed(String message) {
    write(Json.object("status", "failed", "message", message));
  }

  public static void blocked(String message) {
    write(Json.object("status", "blocked", "message", message));
  }

  /** Reports the check as blocked and ends the JVM; the checks that remain get a new one. */
  public static synchronized void abandon(String message, String loop) {
    write(Json.object("status", "blocked", "message", message, "loop", loop));
    end();
  }

  /**
   * Halts, since threads and shutdown hooks that the student's code started must not hold the JVM.
   */
  public static synchronized void end() {
    Runtime.getRuntime().halt(0);
  }

  private static synchronized void write(Map<String, Object> result) {
    result.put("notes", notes);
    try {
      file.write((Json.write(result) + "\n").getBytes(StandardCharsets.US_ASCII));
    } catch (IOException problem) {
      throw new UncheckedIOException(problem);
    }
    notes.clear();
  }
}
