package referee.harness.jvm;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;

/**
 * The keyboard and screen that student code gets: nobody types, and what is printed is only
 * counted.
 */
public final class Terminal {

  private static final int MAX_BYTES_A_CALL = 4 << 20;
  private static final int MAX_LINES_TYPED_A_CALL = 200;

  private static Supplier<String> answer;
  private static int linesTyped;
  private static long bytesPrinted;

  private Terminal() {}

  /** An Error, so that a loop which catches Exception and asks again ends too. */
  public static final class NobodyTypes extends Error {}

  public static void install() {
    PrintStream screen = new PrintStream(new Screen());
    System.setOut(screen);
    System.setErr(screen);
    System.setIn(new Keyboard());
  }

  public static void beginCall() {
    linesTyped = 0;
    bytesPrinted = 0;
  }

  /** Answers every prompt of the action with the same line. */
  public static <T> T typing(String line, Supplier<T> action) {
    return answering(() -> line, action);
  }

  /** Answers each prompt of the action with the line that `answers` then gives. */
  public static <T> T answering(Supplier<String> answers, Supplier<T> action) {
    Supplier<String> before = answer;
    answer = answers;
    try {
      return action.get();
    } finally {
      answer = before;
    }
  }

  private static final class Screen extends OutputStream {

    @Override
    public void write(int b) {
      write(null, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      bytesPrinted += length;
      if (bytesPrinted > MAX_BYTES_A_CALL) {
        Calls.stop("output", "java.printsTooMuch");
      }
    }
  }

  private static final class Keyboard extends InputStream {

    private byte[] line = {};
    private int position;

    @Override
    public int read() {
      if (position == line.length) {
        if (answer == null || ++linesTyped > MAX_LINES_TYPED_A_CALL) throw new NobodyTypes();
        line = (answer.get() + "\n").getBytes(StandardCharsets.UTF_8);
        position = 0;
      }
      return line[position++] & 0xff;
    }

    /** One line at a time, like a real terminal; a Scanner would otherwise read ahead. */
    @Override
    public int read(byte[] buffer, int offset, int length) {
      int count = 0;
      while (count < length && (count == 0 || position < line.length)) buffer[offset + count++] = (byte) read();
      return count;
    }
  }
}
