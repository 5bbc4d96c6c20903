package referee.harness.classfile;

import java.nio.ByteBuffer;

/** Steps through a method's code (JVM Specification, 6.5). */
public final class Instructions {

  public static final int NULL = 0x01;
  public static final int LOAD_CONSTANT = 0x13;
  public static final int GET_STATIC = 0xb2;
  public static final int INVOKE_VIRTUAL = 0xb6;
  public static final int INVOKE_SPECIAL = 0xb7;
  public static final int INVOKE_STATIC = 0xb8;
  public static final int INVOKE_INTERFACE = 0xb9;
  public static final int NEW = 0xbb;
  public static final int THROW = 0xbf;

  static final int TABLE_SWITCH = 0xaa;
  static final int LOOKUP_SWITCH = 0xab;

  private static final int INCREMENT = 0x84;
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

  private Instructions() {}

  /** A view of the instructions in a Code attribute. */
  public static ByteBuffer in(ClassFile.Attribute code) {
    return code.content.slice(8, code.content.getInt(4));
  }

  /** Where the instruction after the one at `at` begins. `code` holds one method's code. */
  public static int next(ByteBuffer code, int at) {
    int opcode = code.get(at) & 0xff;
    int aligned = (at + 4) & ~3;
    return switch (opcode) {
      case TABLE_SWITCH -> aligned + 16 + 4 * (code.getInt(aligned + 8) - code.getInt(aligned + 4));
      case LOOKUP_SWITCH -> aligned + 8 + 8 * code.getInt(aligned + 4);
      case WIDE -> at + ((code.get(at + 1) & 0xff) == INCREMENT ? 6 : 4);
      default -> at + LENGTHS.charAt(opcode) - '0';
    };
  }
}
