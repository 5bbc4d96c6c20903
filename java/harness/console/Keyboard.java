package referee.harness.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;

/** Hands over one line each time the program waits, as a terminal does, so no Scanner reads ahead. */
final class Keyboard extends InputStream {

  private final Session session;
  private byte[] line = {};
  private int position;
  private boolean closed;

  Keyboard(Session session) {
    this.session = session;
  }

  @Override
  public int read() throws IOException {
    awaitLine();
    return line[position++] & 0xff;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    if (length == 0) return 0;
    awaitLine();
    int count = Math.min(length, available());
    System.arraycopy(line, position, buffer, offset, count);
    position += count;
    return count;
  }

  @Override
  public int available() {
    return line.length - position;
  }

  /** Closing one Scanner ends all input, here as in a terminal. */
  @Override
  public void close() {
    closed = true;
  }

  private void awaitLine() throws IOException {
    if (closed) throw new IOException("Stream closed");
    if (available() > 0) return;
    line = (session.nextLine() + "\n").getBytes(UTF_8);
    position = 0;
  }
}
