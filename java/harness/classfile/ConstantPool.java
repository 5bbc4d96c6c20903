package referee.harness.classfile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A class file's constants (JVM Specification, 4.4), which can be changed and added to. */
public final class ConstantPool {

  public static final int TEXT = 1;
  public static final int METHOD = 10;

  static final int INTERFACE_METHOD = 11;
  static final int METHOD_HANDLE = 15;

  private static final int CLASS = 7;
  private static final int STRING = 8;
  private static final int NAME_AND_TYPE = 12;

  /** By tag, the bytes that follow it. A text has its own length. */
  private static final int[] SIZES = { 0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2 };

  /** Each with its tag. Index 0, and the one after a long or a double, are empty. */
  private final List<byte[]> entries = new ArrayList<>();

  /** The index of each entry that was added, by its bytes, so that none is added twice. */
  private final Map<String, Integer> added = new HashMap<>();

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

  public int size() {
    return entries.size();
  }

  public int tag(int index) {
    return entries.get(index).length == 0 ? 0 : entries.get(index)[0];
  }

  /** What follows the tag, to be read or changed in place. */
  ByteBuffer content(int index) {
    return ByteBuffer.wrap(entries.get(index)).position(1).slice();
  }

  /** The two-byte number at that place in the entry. */
  private int u2(int index, int at) {
    byte[] entry = entries.get(index);
    return ((entry[at] & 0xff) << 8) | (entry[at + 1] & 0xff);
  }

  /** One character a byte, so that any text is written back as it was. */
  public String text(int index) {
    return new String(entries.get(index), 3, u2(index, 1), ISO_8859_1);
  }

  /** A name such as getVärde, as {@link #text} gives it. */
  public static String encoded(String name) {
    return new String(name.getBytes(UTF_8), ISO_8859_1);
  }

  String className(int index) {
    return text(u2(index, 1));
  }

  /** Of a field or method. */
  Reference reference(int index) {
    int signature = u2(index, 3);
    return new Reference(className(u2(index, 1)), text(u2(signature, 1)), text(u2(signature, 3)));
  }

  public void setText(int index, String text) {
    entries.set(index, textEntry(text).toByteArray());
  }

  public char addReference(int tag, Reference to) {
    int signature = add(new Bytes().u1(NAME_AND_TYPE).u2(addText(to.name())).u2(addText(to.descriptor())));
    return add(new Bytes().u1(tag).u2(addClass(to.owner())).u2(signature));
  }

  public char addClass(String name) {
    return add(new Bytes().u1(CLASS).u2(addText(name)));
  }

  public char addString(String text) {
    return add(new Bytes().u1(STRING).u2(addText(text)));
  }

  char addText(String text) {
    return add(textEntry(text));
  }

  private static Bytes textEntry(String text) {
    return new Bytes().u1(TEXT).u2(text.length()).put(text.getBytes(ISO_8859_1));
  }

  /** An index that does not fit is refused when the pool is written. */
  private char add(Bytes entry) {
    Integer known = added.putIfAbsent(entry.toString(ISO_8859_1), size());
    if (known == null) entries.add(entry.toByteArray());
    return (char) (known == null ? size() - 1 : known);
  }

  void writeTo(Bytes out) {
    out.u2(size());
    for (byte[] entry : entries) out.put(entry);
  }
}
