package referee.harness.classfile;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import referee.harness.classfile.ClassFile.Attribute;

/** A method's instructions and their tables (JVM Specification, 4.7.3 and 6.5). */
public final class Code {

  public static final int NULL = 0x01;
  public static final int LOAD_CONSTANT = 0x13;
  public static final int THROW = 0xbf;

  static final int GET_STATIC = 0xb2;
  static final int PUT_STATIC = 0xb3;
  static final int GET_FIELD = 0xb4;
  static final int PUT_FIELD = 0xb5;
  static final int INVOKE_STATIC = 0xb8;
  static final int INVOKE_INTERFACE = 0xb9;
  static final int NEW = 0xbb;

  private static final int INCREMENT = 0x84;
  private static final int TABLE_SWITCH = 0xaa;
  private static final int LOOKUP_SWITCH = 0xab;
  private static final int WIDE = 0xc4;

  /** The length of each instruction, sixteen opcodes a row; 0 where it varies. */
  private static final String LENGTHS =
    "1111111111111111" +
    "2323322222111111" +
    "1111111111111111" +
    "1111112222211111" +
    "1111111111111111" +
    "1111111111111111" +
    "1111111111111111" +
    "1111111111111111" +
    "1111311111111111" +
    "1111111113333333" +
    "3333333332001111" +
    "1133333335532311" +
    "3311043355";

  // The kinds of stack map frame, and of the types in them (4.7.4).
  private static final int ONE_ON_STACK = 247;
  private static final int SAME_FRAME = 251;
  private static final int FULL_FRAME = 255;
  private static final byte OBJECT = 7;
  private static final byte UNINITIALIZED = 8;

  final ByteBuffer instructions;

  private final ConstantPool pool;
  private final Attribute attribute;
  private final List<Attribute> tables;

  Code(ConstantPool pool, Attribute attribute) {
    this.pool = pool;
    this.attribute = attribute;
    ByteBuffer in = attribute.content.duplicate().position(4);
    instructions = ClassFile.take(in, in.getInt());
    // The exception handlers are passed over.
    ClassFile.take(in, 8 * in.getChar());
    tables = ClassFile.readAttributes(in);
  }

  /** For instructions without jumps or handlers. It has room for a short stack and any parameters. */
  static ByteBuffer straight(Bytes instructions, List<Attribute> tables) {
    Bytes content = new Bytes().u2(4).u2(255).u4(instructions.size()).put(instructions.toByteArray()).u2(0);
    ClassFile.write(tables, content);
    return ByteBuffer.wrap(content.toByteArray());
  }

  List<Use> uses() {
    List<Use> uses = new ArrayList<>();
    Deque<Integer> unconstructed = new ArrayDeque<>();
    for (int at = 0; at < instructions.limit(); at = next(at)) {
      int opcode = instructions.get(at) & 0xff;
      if (opcode == NEW) unconstructed.push(at);
      if (opcode < GET_STATIC || opcode > INVOKE_INTERFACE) continue;
      Reference member = pool.reference(instructions.getChar(at + 1));
      Integer newAt = member.isConstructor() ? unconstructed.poll() : null;
      uses.add(new Use(member, opcode, instructions.slice(at, next(at) - at), this, at, newAt));
    }
    return uses;
  }

  /** Makes the `new` there give null, which may be passed on without a constructor's call. */
  void cancelNew(int at) {
    char type = instructions.getChar(at + 1);
    instructions.put(at, (byte) NULL).putChar(at + 1, (char) 0);
    for (Attribute table : tablesNamed("StackMapTable")) {
      ByteBuffer in = table.content.duplicate();
      for (int frames = in.getChar(); frames > 0; frames--) {
        int kind = in.get() & 0xff;
        if (kind >= ONE_ON_STACK) in.getChar();
        if (kind == FULL_FRAME) markInitialized(in, in.getChar(), at, type);
        boolean hasOne = kind == ONE_ON_STACK || (kind >= 64 && kind < 128);
        markInitialized(in, kind == FULL_FRAME ? in.getChar() : hasOne ? 1 : kind - SAME_FRAME, at, type);
      }
    }
  }

  /** Reads that many of a frame's types, and gives `type` to those that stand for the `new`. */
  private static void markInitialized(ByteBuffer in, int count, int newAt, char type) {
    for (int left = count; left > 0; left--) {
      int start = in.position();
      byte tag = in.get();
      if (tag == OBJECT) in.getChar();
      if (tag == UNINITIALIZED && in.getChar() == newAt) in.put(start, OBJECT).putChar(start + 1, type);
    }
  }

  /** Leaves only a call of a static method that does not return, on the line that `at` is on. */
  void reduceToCall(int at, int method) {
    Bytes call = new Bytes()
      .put(new byte[at])
      .u1(INVOKE_STATIC)
      .u2(method);
    call.put(new byte[instructions.limit() - call.size()]).u1(NULL, THROW);
    attribute.content = straight(call, tablesNamed("LineNumberTable"));
  }

  private List<Attribute> tablesNamed(String name) {
    return tables
      .stream()
      .filter(table -> pool.text(table.name).equals(name))
      .toList();
  }

  /** Where the instruction after the one at `at` begins. */
  private int next(int at) {
    int opcode = instructions.get(at) & 0xff;
    int aligned = (at + 4) & ~3;
    return switch (opcode) {
      case TABLE_SWITCH -> aligned + 16 + 4 * (instructions.getInt(aligned + 8) - instructions.getInt(aligned + 4));
      case LOOKUP_SWITCH -> aligned + 8 + 8 * instructions.getInt(aligned + 4);
      case WIDE -> at + ((instructions.get(at + 1) & 0xff) == INCREMENT ? 6 : 4);
      default -> at + LENGTHS.charAt(opcode) - '0';
    };
  }
}
