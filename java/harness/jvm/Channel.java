package referee.harness.jvm;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/**
 * The line to src/grader/java/jvm/javaProcess.ts: one JSON value a line, on the standard input and
 * output that System.in and System.out no longer lead to. Each line from here starts with the
 * password that came first, so nothing that a program prints is taken for one.
 */
public final class Channel {

  private static final BufferedReader in = new BufferedReader(
    new InputStreamReader(new FileInputStream(FileDescriptor.in), UTF_8)
  );
  private static final OutputStream out = new FileOutputStream(FileDescriptor.out);
  private static String password;

  /** Those that the probe's first questions got in an earlier run, and so need not be asked for. */
  private static Iterator<?> replies = Collections.emptyIterator();

  /** Of the probe's questions so far. It tells the grader whether they were those of the earlier run. */
  private static volatile int hash;

  private Channel() {}

  public static void open() {
    password = readLine();
    send("ready");
  }

  public static void beginProbe(List<?> known) {
    replies = known.iterator();
    hash = 0;
  }

  /** The message, with what src/grader/java/jvm/studentJvm.ts checks it by. */
  public static Json.Fields hashed(Json.Fields message) {
    return message.with("hashBefore", hash);
  }

  /** Asks the check in the middle of a probe. The wait is not the student's time. */
  public static Object ask(Object question) {
    synchronized (in) {
      Clock.pause();
      try {
        Json.Fields message = hashed(Json.object("question", question));
        hash = 31 * hash + question.hashCode();
        if (replies.hasNext()) return replies.next();
        send(message.with("hashAfter", hash));
        return receive();
      } finally {
        Clock.resume();
      }
    }
  }

  public static Object receive() {
    return JsonReader.read(readLine());
  }

  public static void send(Object message) {
    byte[] line = ("\n" + password + Json.write(message) + "\n").getBytes(US_ASCII);
    try {
      synchronized (out) {
        out.write(line);
      }
    } catch (IOException graderIsGone) {
      end();
    }
  }

  /** Sends the message, lets no other follow it, and ends the JVM. */
  public static void sendLast(Object message) {
    synchronized (out) {
      send(message);
      end();
    }
  }

  /** Halts, since threads and shutdown hooks of the student's must not hold the JVM. */
  private static void end() {
    Runtime.getRuntime().halt(0);
  }

  private static String readLine() {
    String line;
    try {
      line = in.readLine();
    } catch (IOException graderIsGone) {
      line = null;
    }
    if (line == null) end();
    return line;
  }
}
