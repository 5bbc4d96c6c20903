package referee.harness.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;

/** Keeps what the program prints until it is passed on. */
final class Screen extends OutputStream {

  private static final int MAX_BYTES_A_PLAY = 256 << 10;

  private final Session session;
  private final ByteArrayOutputStream unread = new ByteArrayOutputStream();
  private int total;

  Screen(Session session) {
    this.session = session;
  }

  @Override
  public void write(int b) {
    write(new byte[] { (byte) b }, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    session.requireOn();
    total += length;
    if (total > MAX_BYTES_A_PLAY) session.end("flooded");
    unread.write(bytes, offset, length);
  }

  String take() {
    String text = unread.toString(UTF_8);
    unread.reset();
    return text;
  }
}
