package referee.harness.chance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A class file's constants (JVM Specification, 4.4), which can be changed and added to. */
final class ConstantPool {

  static final int TEXT = 1;
  static final int CLASS = 7;
  static final int METHOD = 10;
  static final int INTERFACE_METHOD = 11;
  static final int NAME_AND_TYPE = 12;
  static final int METHOD_HANDLE = 15;

  /** By tag, the bytes that follow it. A text has its own length. */
  private static final int[] SIZES = {
    0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  /** Each with its tag. Index 0, and the one after a long or a double, are empty. */
  private final List<byte[]> entries = new ArrayList<>();

  /** Reads the pool, and leaves `in` just past it. */
  ConstantPool(ByteBuffer in) {
    int count = in.getChar();
    entries.add(new byte[0]);
    while (entries.size() < count) {
      int tag = in.get(in.position());
      byte[] entry = new byte[tag == TEXT ? 3 + in.getChar(in.position() + 1) : 1 + SIZES[tag]];
      in.get(entry);
      entries.add(entry);
      if (SIZES[tag] == 8) entries.add(new byte[0]);
    }
  }

  int size() {
    return entries.size();
  }

  int tag(int index) {
    return entries.get(index).length == 0 ? 0 : entries.get(index)[0];
  }

  /** The entry itself, to be read or changed in place. */
  ByteBuffer entry(int index) {
    return ByteBuffer.wrap(entries.get(index));
  }

  int first(int index) {
    return entry(index).getChar(1);
  }

  int second(int index) {
    return entry(index).getChar(3);
  }

  /** One character a byte, so that any text is written back as it was. */
  String text(int index) {
    return new String(entries.get(index), 3, first(index), ISO_8859_1);
  }

  String className(int index) {
    return text(first(index));
  }

  void setText(int index, String text) {
    ByteBuffer entry = ByteBuffer.allocate(3 + text.length()).put((byte) TEXT);
    entries.set(index, entry.putChar((char) text.length()).put(text.getBytes(ISO_8859_1)).array());
  }

  void setPair(int index, int tag, int first, int second) {
    ByteBuffer entry = ByteBuffer.allocate(5).put((byte) tag);
    entries.set(index, entry.putChar((char) first).putChar((char) second).array());
  }

  int addClass(String name) {
    int text = addText(name);
    entries.add(ByteBuffer.allocate(3).put((byte) CLASS).putChar((char) text).array());
    return size() - 1;
  }

  int addNameAndType(String name, String descriptor) {
    int first = addText(name);
    int second = addText(descriptor);
    entries.add(null);
    setPair(size() - 1, NAME_AND_TYPE, first, second);
    return size() - 1;
  }

  private int addText(String text) {
    entries.add(null);
    setText(size() - 1, text);
    return size() - 1;
  }

  void writeTo(ByteArrayOutputStream out) {
    out.write(size() >> 8);
    out.write(size());
    for (byte[] entry : entries) out.writeBytes(entry);
  }
}
