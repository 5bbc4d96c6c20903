package referee.harness.classfile;

import java.nio.ByteBuffer;

/**
 * A place where a class uses a field or method: an instruction, or else a method handle, through
 * which method references, bootstrap methods and dynamic constants all reach members.
 *
 * @param bytes the opcode or the kind of handle, and then the member's index
 * @param code where an instruction is, `at` an offset; null for a handle
 * @param newAt the offset of the `new` that a constructor's call completes, or null
 */
public record Use(Reference member, int opcode, ByteBuffer bytes, Code code, int at, Integer newAt) {
  /** The opcode that a handle of each kind, from 1, behaves as (JVM Specification, 5.4.3.5). */
  private static final int[] HANDLES = { 0xb4, 0xb2, 0xb5, 0xb3, 0xb6, 0xb8, 0xb7, 0xbb, 0xb9 };
  private static final byte HANDLE_OF_STATIC = 6;

  static Use ofHandle(ConstantPool pool, ByteBuffer bytes) {
    return new Use(pool.reference(bytes.getChar(1)), HANDLES[bytes.get(0) - 1], bytes, null, 0, null);
  }

  /** That of the member in the pool. */
  public int index() {
    return bytes.getChar(1);
  }

  /** Whether it is the super(...) or this(...) of a constructor. */
  public boolean isChainedConstructor() {
    return member.isConstructor() && code != null && newAt == null;
  }

  /** The descriptor of a static method that can take its place, with an instance as a `receiver`. */
  public String staticType(String receiver) {
    if (isChainedConstructor()) return "()V";
    String self = "L" + receiver + ";";
    String type = member.descriptor();
    return switch (opcode) {
      case Code.INVOKE_STATIC -> type;
      case Code.GET_STATIC -> "()" + type;
      case Code.PUT_STATIC -> "(" + type + ")V";
      case Code.GET_FIELD -> "(" + self + ")" + type;
      case Code.PUT_FIELD -> "(" + self + type + ")V";
      case Code.NEW -> type.substring(0, type.length() - 1) + self;
      default -> "(" + self + type.substring(1);
    };
  }

  /**
   * Calls a method of the {@link #staticType} instead, which in place of a constructor must not
   * return. No instruction moves, so jumps and line numbers stay true.
   */
  public void replaceWith(int method) {
    if (isChainedConstructor()) code.reduceToCall(at, method);
    if (newAt != null) code.cancelNew(newAt);
    bytes.put(0, code == null ? HANDLE_OF_STATIC : (byte) Code.INVOKE_STATIC).putChar(1, (char) method);
    // What is left of a longer instruction becomes `nop`.
    bytes.put(3, new byte[bytes.limit() - 3]);
  }

  /** Has a constructor's call construct this class instead. */
  public void construct(ConstantPool pool, String type) {
    Reference constructor = new Reference(type, member.name(), member.descriptor());
    bytes.putChar(1, pool.addReference(ConstantPool.METHOD, constructor));
    if (newAt != null) code.instructions.putChar(newAt + 1, pool.addClass(type));
  }
}
