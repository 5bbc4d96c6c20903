package referee.harness.classfile;

/** Writes a method like `static T name(A a, int b) { return (T) Owner.name(new Object[] { a, b }); }`. */
public final class Bridge {

  private static final int PUSH_BYTE = 0x10;
  private static final int LOAD_INT = 0x15;
  private static final int LOAD_OBJECT = 0x19;
  private static final int STORE_IN_ARRAY = 0x53;
  private static final int DUPLICATE = 0x59;
  private static final int RETURN_INT = 0xac;
  private static final int RETURN_OBJECT = 0xb0;
  private static final int RETURN = 0xb1;
  private static final int NEW_ARRAY = 0xbd;
  private static final int CAST = 0xc0;

  private static final Reference BOX = new Reference("java/lang/Integer", "valueOf", "(I)Ljava/lang/Integer;");

  private Bridge() {}

  /** Returns its index in the pool. The descriptor is the bridge's own, and has no primitive but int. */
  public static int add(ClassFile file, Reference target) {
    ConstantPool pool = file.pool;
    String type = target.descriptor();
    Bytes filling = new Bytes();
    int count = 0;
    for (int at = 1; type.charAt(at) != ')'; count++) {
      boolean isInt = type.charAt(at) == 'I';
      filling.u1(DUPLICATE, PUSH_BYTE, count, isInt ? LOAD_INT : LOAD_OBJECT, count);
      if (isInt) filling.call(pool, BOX);
      filling.u1(STORE_IN_ARRAY);
      at = 1 + (isInt ? at : type.indexOf(';', at));
    }
    Bytes code = new Bytes().u1(PUSH_BYTE, count, NEW_ARRAY).u2(pool.addClass("java/lang/Object"));
    code.put(filling.toByteArray());
    String result = type.substring(type.indexOf(')') + 1);
    boolean isObject = result.startsWith("L");
    String packed = "([Ljava/lang/Object;)" + (isObject ? "Ljava/lang/Object;" : result);
    code.call(pool, new Reference(target.owner(), target.name(), packed));
    if (isObject) code.u1(CAST).u2(pool.addClass(result.substring(1, result.length() - 1)));
    code.u1(isObject ? RETURN_OBJECT : result.equals("I") ? RETURN_INT : RETURN);
    return file.addMethod("bridge-" + target.name(), type, code);
  }
}
