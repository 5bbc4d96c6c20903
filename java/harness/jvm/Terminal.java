package referee.harness.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.function.Supplier;

/** The keyboard and screen that student code gets. */
public final class Terminal {

  private static final int MAX_BYTES_A_CALL = 4 << 20;
  private static final int MAX_LINES_TYPED_A_CALL = 200;

  private static Supplier<String> answer;
  private static int linesTyped;
  private static long bytesPrinted;

  private Terminal() {}

  /** An Error, so that a loop which catches Exception and asks again ends too. */
  public static final class NobodyTypes extends Error {}

  /** Sits at the terminal. */
  public interface User {
    String nextLine();

    void see(byte[] printed, int offset, int length);
  }

  /** If the keyboard `canClose`, closing one Scanner ends all input, as in a real terminal. */
  public static void connect(User user, boolean canClose) {
    OutputStream printed = new OutputStream() {
      @Override
      public void write(int b) {
        user.see(new byte[] { (byte) b }, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) {
        user.see(bytes, offset, length);
      }
    };
    PrintStream screen = new PrintStream(printed, false, UTF_8);
    System.setOut(screen);
    System.setErr(screen);
    System.setIn(new Keyboard(user, canClose));
  }

  static void beginCall() {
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

  /** The user outside a game, who types only what a probe says and only counts what is printed. */
  public static final class Bystander implements User {

    @Override
    public String nextLine() {
      if (answer == null || ++linesTyped > MAX_LINES_TYPED_A_CALL) throw new NobodyTypes();
      return answer.get();
    }

    @Override
    public void see(byte[] printed, int offset, int length) {
      bytesPrinted += length;
      if (bytesPrinted > MAX_BYTES_A_CALL) Calls.stop("output", "java.printsTooMuch");
    }
  }

  /** Hands over one line each time the program waits, as a terminal does, so no Scanner reads ahead. */
  private static final class Keyboard extends InputStream {

    private final User user;
    private final boolean canClose;
    private InputStream line = nullInputStream();
    private boolean closed;

    Keyboard(User user, boolean canClose) {
      this.user = user;
      this.canClose = canClose;
    }

    @Override
    public int read() throws IOException {
      return awaitLine().read();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      return length == 0 ? 0 : awaitLine().read(buffer, offset, length);
    }

    @Override
    public int available() throws IOException {
      return line.available();
    }

    @Override
    public void close() {
      closed = canClose;
    }

    private InputStream awaitLine() throws IOException {
      if (closed) throw new IOException("Stream closed");
      if (available() == 0) line = new ByteArrayInputStream((user.nextLine() + "\n").getBytes(UTF_8));
      return line;
    }
  }
}
