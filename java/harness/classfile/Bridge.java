package referee.harness.classfile;

import java.util.ArrayList;
import java.util.List;

/** Adds a method that calls a stand-in, and returns its index in the pool. It can have no primitive but int. */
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

  /** Like `static T name(A a, int b) { return (T) Owner.name(new Object[] { a, b }); }`, of the target's descriptor. */
  public static int packing(ClassFile file, Reference target) {
    ConstantPool pool = file.pool;
    String type = target.descriptor();
    List<Integer> loads = loadsOf(type);
    Bytes code = new Bytes().u1(PUSH_BYTE, loads.size(), NEW_ARRAY).u2(pool.addClass("java/lang/Object"));
    for (int i = 0; i < loads.size(); i++) {
      code.u1(DUPLICATE, PUSH_BYTE, i, loads.get(i), i);
      if (loads.get(i) == LOAD_INT) code.call(pool, BOX);
      code.u1(STORE_IN_ARRAY);
    }
    String result = type.substring(type.indexOf(')') + 1);
    boolean isObject = result.startsWith("L");
    String packed = "([Ljava/lang/Object;)" + (isObject ? "Ljava/lang/Object;" : result);
    code.call(pool, new Reference(target.owner(), target.name(), packed));
    if (isObject) code.u1(CAST).u2(pool.addClass(result.substring(1, result.length() - 1)));
    return file.addMethod("bridge-" + target.name(), type, code.u1(returnOf(type)));
  }

  /** Like `static int name(Player a) { return Owner.name((Object) a); }`. */
  public static int widening(ClassFile file, String type, Reference target) {
    Bytes code = new Bytes();
    List<Integer> loads = loadsOf(type);
    for (int i = 0; i < loads.size(); i++) code.u1(loads.get(i), i);
    return file.addMethod("bridge-" + target.name(), type, code.call(file.pool, target).u1(returnOf(type)));
  }

  private static List<Integer> loadsOf(String type) {
    List<Integer> loads = new ArrayList<>();
    for (int at = 1; type.charAt(at) != ')'; at++) {
      loads.add(type.charAt(at) == 'I' ? LOAD_INT : LOAD_OBJECT);
      if (type.charAt(at) != 'I') at = type.indexOf(';', at);
    }
    return loads;
  }

  private static int returnOf(String type) {
    return type.endsWith(")V") ? RETURN : type.endsWith(")I") ? RETURN_INT : RETURN_OBJECT;
  }
}
