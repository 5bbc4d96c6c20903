package referee.harness.classfile;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import referee.harness.classfile.ClassFile.Attribute;

/** Inserts instructions into a method, and moves all that points into it (JVM Specification, 4.7). */
public final class Inserter {

  private static final int FIRST_JUMP = 0x99;
  private static final int LAST_JUMP = 0xa8;
  private static final int IF_NULL = 0xc6;
  private static final int FIRST_WIDE_JUMP = 0xc8;

  private static final int ONE_ON_STACK = 247;
  private static final int SAME_FRAME = 251;
  private static final int FULL_FRAME = 255;
  private static final int OBJECT = 7;
  private static final int UNINITIALIZED = 8;

  /** By its old offset, the new one of each instruction, or of what is inserted before it. */
  private final int[] moved;

  private Inserter(int length, Map<Integer, byte[]> before) {
    moved = new int[length + 1];
    for (int at = 0; at < length; at++) {
      moved[at + 1] = moved[at] + 1 + (before.containsKey(at) ? before.get(at).length : 0);
    }
    Bytes.requireFit(moved[length] == (char) moved[length]);
  }

  /**
   * `before` is by offset, and none is that of a jump. Each insertion may use one slot of the stack,
   * and is a multiple of four bytes long, which keeps switches aligned.
   */
  public static void insert(ConstantPool pool, Attribute method, Map<Integer, byte[]> before) {
    ByteBuffer in = method.content;
    Bytes out = new Bytes().u2(in.getChar() + 1).u2(in.getChar());
    ByteBuffer code = ClassFile.take(in, in.getInt());
    Inserter inserter = new Inserter(code.limit(), before);
    out.u4(inserter.moved[code.limit()]);
    for (int at = 0; at < code.limit(); at = Instructions.next(code, at)) {
      inserter.moveJumps(code, at);
      if (before.containsKey(at)) out.put(before.get(at));
      out.put(code.slice(at, Instructions.next(code, at) - at));
    }
    for (int handlers = copy(in, out); handlers > 0; handlers--) {
      for (int offsets = 0; offsets < 3; offsets++) out.u2(inserter.moved[in.getChar()]);
      copy(in, out);
    }
    List<Attribute> tables = new ArrayList<>();
    for (Attribute table : ClassFile.readAttributes(in)) {
      Bytes content = inserter.moveTable(pool.text(table.name), table.content);
      if (content != null) tables.add(new Attribute(table.name, content.toBuffer()));
    }
    ClassFile.write(tables, out);
    method.content = out.toBuffer();
  }

  private void moveJumps(ByteBuffer code, int at) {
    int opcode = code.get(at) & 0xff;
    if (opcode == Instructions.TABLE_SWITCH || opcode == Instructions.LOOKUP_SWITCH) {
      int aligned = (at + 4) & ~3;
      int step = opcode == Instructions.TABLE_SWITCH ? 4 : 8;
      moveWideJump(code, at, aligned);
      for (int each = aligned + 12; each < Instructions.next(code, at); each += step) {
        moveWideJump(code, at, each);
      }
    } else if (opcode >= FIRST_WIDE_JUMP) {
      moveWideJump(code, at, at + 1);
    } else if (opcode >= IF_NULL || (opcode >= FIRST_JUMP && opcode <= LAST_JUMP)) {
      int distance = moved[at + code.getShort(at + 1)] - moved[at];
      Bytes.requireFit(distance == (short) distance);
      code.putShort(at + 1, (short) distance);
    }
  }

  private void moveWideJump(ByteBuffer code, int from, int operand) {
    code.putInt(operand, moved[from + code.getInt(operand)] - moved[from]);
  }

  /** Null for a table that a running program has no use for. */
  private Bytes moveTable(String name, ByteBuffer in) {
    if (name.equals("StackMapTable")) return moveFrames(in);
    boolean hasVariables = name.equals("LocalVariableTable");
    if (!hasVariables && !name.equals("LineNumberTable")) return null;
    Bytes out = new Bytes();
    for (int rows = copy(in, out); rows > 0; rows--) {
      int start = in.getChar();
      out.u2(moved[start]);
      if (hasVariables) out.u2(moved[start + in.getChar()] - moved[start]);
      out.put(ClassFile.take(in, hasVariables ? 6 : 2));
    }
    return out;
  }

  /** Writes each frame in its long form, in which any distance fits. */
  private Bytes moveFrames(ByteBuffer in) {
    Bytes out = new Bytes();
    for (int frames = copy(in, out), at = -1; frames > 0; frames--) {
      int read = in.get() & 0xff;
      int kind = read < 64 ? SAME_FRAME : read < 128 ? ONE_ON_STACK : read;
      int previous = at < 0 ? -1 : moved[at];
      at += 1 + (read < 128 ? read % 64 : in.getChar());
      out.u1(kind).u2(moved[at] - previous - 1);
      if (kind == FULL_FRAME) {
        moveTypes(copy(in, out), in, out);
        moveTypes(copy(in, out), in, out);
      } else {
        moveTypes(kind == ONE_ON_STACK ? 1 : kind - SAME_FRAME, in, out);
      }
    }
    return out;
  }

  private void moveTypes(int count, ByteBuffer in, Bytes out) {
    for (int i = 0; i < count; i++) {
      int tag = in.get();
      out.u1(tag);
      if (tag == OBJECT) copy(in, out);
      // This points at the `new` itself, past anything that is inserted before it.
      if (tag == UNINITIALIZED) out.u2(moved[in.getChar() + 1] - 1);
    }
  }

  private static int copy(ByteBuffer in, Bytes out) {
    int value = in.getChar();
    out.u2(value);
    return value;
  }
}
