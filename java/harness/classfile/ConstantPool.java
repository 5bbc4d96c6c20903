package referee.harness.classfile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A class file's constants (JVM Specification, 4.4), which can be changed and added to. */
public final class ConstantPool {

  public static final int TEXT = 1;
  public static final int CLASS = 7;
  public static final int FIELD = 9;
  public static final int METHOD = 10;
  public static final int INTERFACE_METHOD = 11;
  public static final int METHOD_HANDLE = 15;
  public static final byte HANDLE_OF_STATIC = 6;

  private static final int STRING = 8;
  private static final int NAME_AND_TYPE = 12;

  /** By tag, the bytes that follow it. A text has its own length. */
  private static final int[] SIZES = { 0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2 };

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

  public int size() {
    return entries.size();
  }

  public int tag(int index) {
    return entries.get(index).length == 0 ? 0 : entries.get(index)[0];
  }

  /** The entry itself, to be read or changed in place. */
  public ByteBuffer entry(int index) {
    return ByteBuffer.wrap(entries.get(index));
  }

  public int first(int index) {
    return entry(index).getChar(1);
  }

  public int second(int index) {
    return entry(index).getChar(3);
  }

  /** One character a byte, so that any text is written back as it was. */
  public String text(int index) {
    return new String(entries.get(index), 3, first(index), ISO_8859_1);
  }

  /** A name such as getVärde, as {@link #text} gives it. */
  public static String encoded(String name) {
    return new String(name.getBytes(UTF_8), ISO_8859_1);
  }

  public String className(int index) {
    return text(first(index));
  }

  /** Of a field or method. */
  public Reference reference(int index) {
    int signature = second(index);
    return new Reference(className(first(index)), text(first(signature)), text(second(signature)));
  }

  public void setText(int index, String text) {
    Bytes entry = new Bytes().u1(TEXT).u2(text.length()).put(text.getBytes(ISO_8859_1));
    entries.set(index, entry.toByteArray());
  }

  public void setReference(int index, int tag, Reference to) {
    Bytes signature = new Bytes().u1(NAME_AND_TYPE).u2(addText(to.name()));
    int added = add(signature.u2(addText(to.descriptor())));
    entries.set(index, new Bytes().u1(tag).u2(addClass(to.owner())).u2(added).toByteArray());
  }

  public int addReference(int tag, Reference to) {
    int index = add(new Bytes());
    setReference(index, tag, to);
    return index;
  }

  public int addClass(String name) {
    return add(new Bytes().u1(CLASS).u2(addText(name)));
  }

  public int addString(String text) {
    return add(new Bytes().u1(STRING).u2(addText(text)));
  }

  public int addText(String text) {
    int index = add(new Bytes());
    setText(index, text);
    return index;
  }

  private int add(Bytes entry) {
    entries.add(entry.toByteArray());
    return size() - 1;
  }

  void writeTo(Bytes out) {
    out.u2(size());
    for (byte[] entry : entries) out.put(entry);
  }
}
