package referee.harness.classfile;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import referee.harness.jvm.Calls;

/** Writes the numbers of a class file, which are named by their length in bytes. */
public final class Bytes extends ByteArrayOutputStream {

  public Bytes u1(int... values) {
    for (int value : values) write(value);
    return this;
  }

  public Bytes u2(int value) {
    // A number that wrapped around would turn the class into one that nobody has checked.
    if (value != (char) value) Calls.stop("halt", "java.classTooLarge");
    return u1(value >> 8, value);
  }

  public Bytes u4(int value) {
    return u2(value >>> 16).u2(value & 0xffff);
  }

  /** The instruction that calls a class's static method. */
  public Bytes call(ConstantPool pool, Reference method) {
    return u1(Code.INVOKE_STATIC).u2(pool.addReference(ConstantPool.METHOD, method));
  }

  Bytes put(byte[] bytes) {
    writeBytes(bytes);
    return this;
  }

  Bytes put(ByteBuffer whole) {
    write(whole.array(), whole.arrayOffset(), whole.limit());
    return this;
  }
}
