package referee.harness.guard;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import referee.harness.classfile.Bytes;
import referee.harness.classfile.ClassFile;
import referee.harness.classfile.ClassFile.Attribute;
import referee.harness.classfile.ConstantPool;
import referee.harness.classfile.Inserter;
import referee.harness.classfile.Instructions;
import referee.harness.classfile.Reference;
import referee.harness.jvm.Calls;

/**
 * Contains students' code where there is no sandbox. Before a class is loaded, a call of {@link
 * #forbid} is put in front of each use of something that is not on the {@link AllowList}.
 */
public final class Guard {

  private static final Reference FORBID = new Reference(
    "referee/harness/guard/Guard",
    "forbid",
    "(Ljava/lang/String;)V"
  );
  private static final int PRIVATE_STATIC_SYNTHETIC = 0x100a;

  /** Null while the guard is off. */
  private static AllowList allowList;

  private final ClassFile file;
  private final ConstantPool pool;

  /** By index in the pool, the words for each class or member that must not be used. */
  private final Map<Integer, String> forbidden = new HashMap<>();

  private Guard(ClassFile file) {
    this.file = file;
    pool = file.pool;
  }

  public static void turnOn() throws IOException {
    allowList = new AllowList();
  }

  /** With the guard on, this ends the check and the JVM, so that no `catch` can swallow it. */
  public static void forbid(String what) {
    if (allowList == null) return;
    Object place = Calls.place(new Throwable().getStackTrace());
    Calls.stop("halt", "java.forbidden", "what", what, "place", place);
  }

  /** Guards class files that are loaded together, in place. */
  public static Map<String, byte[]> handIn(Map<String, byte[]> classes) {
    if (allowList == null) return classes;
    Map<String, ClassFile> own = new HashMap<>();
    Map<String, Guard> guards = new HashMap<>();
    for (String name : classes.keySet()) {
      // Such a class could take the place of this one.
      if (name.startsWith("referee.harness.")) forbid(name);
      ClassFile file = new ClassFile(classes.get(name));
      own.put(file.name(), file);
      guards.put(name, new Guard(file));
    }
    for (String name : guards.keySet()) {
      classes.put(name, guards.get(name).guarded(classes.get(name), new Hierarchy(allowList, own)));
    }
    return classes;
  }

  /** A library is held to the same list, as it would open whichever file a student names. */
  public static byte[] library(byte[] bytes) {
    if (allowList == null) return bytes;
    return new Guard(new ClassFile(bytes)).guarded(bytes, new Hierarchy(allowList, Map.of()));
  }

  private byte[] guarded(byte[] original, Hierarchy hierarchy) {
    Reference exposed = hierarchy.exposedBy(file);
    int count = pool.size();
    for (int i = 1; i < count; i++) {
      if (pool.tag(i) < ConstantPool.FIELD || pool.tag(i) > ConstantPool.INTERFACE_METHOD) continue;
      Reference member = pool.reference(i);
      if (!hierarchy.allows(member)) {
        forbidden.put(i, describe(member));
        // `new` runs the static initializer of the class, before any constructor.
        if (member.isConstructor() && !allowList.knows(member.owner())) {
          forbidden.put(pool.first(i), describe(member));
        }
      } else if (exposed != null && member.isConstructor()) {
        if (member.owner().equals(file.supertypes().get(0))) forbidden.put(i, describe(exposed));
      }
    }
    if (forbidden.isEmpty()) return original;
    for (Attribute method : file.codes()) guardInstructions(method);
    for (int i = 1; i < count; i++) {
      if (pool.tag(i) == ConstantPool.METHOD_HANDLE) guardHandle(pool.entry(i));
    }
    return file.toBytes();
  }

  private void guardInstructions(Attribute method) {
    ByteBuffer code = Instructions.in(method);
    Map<Integer, byte[]> stops = new HashMap<>();
    for (int at = 0; at < code.limit(); at = Instructions.next(code, at)) {
      int opcode = code.get(at) & 0xff;
      boolean onMember = opcode >= Instructions.GET_STATIC && opcode <= Instructions.INVOKE_INTERFACE;
      if (!onMember && opcode != Instructions.NEW) continue;
      String what = forbidden.get((int) code.getChar(at + 1));
      if (what != null) stops.put(at, stop(what));
    }
    if (!stops.isEmpty()) Inserter.insert(pool, method, stops);
  }

  /**
   * Method references, bootstrap methods and dynamic constants all reach members through handles. A
   * forbidden one is pointed at a new method of the same type, which stops the check.
   */
  private void guardHandle(ByteBuffer handle) {
    String what = forbidden.get((int) handle.getChar(2));
    if (what == null) return;
    Reference member = pool.reference(handle.getChar(2));
    String owner = "L" + member.owner() + ";";
    String type = member.descriptor();
    if (!type.startsWith("(")) type = "()V";
    else if (member.isConstructor()) type = type.substring(0, type.length() - 1) + owner;
    else if (handle.get(1) != ConstantPool.HANDLE_OF_STATIC) type = "(" + owner + type.substring(1);

    String name = "forbidden$" + pool.size();
    Bytes code = new Bytes().put(stop(what)).u1(Instructions.NULL).u1(Instructions.THROW);
    // One slot of stack, variables for any parameters, the code, no handlers and no tables.
    Bytes body = new Bytes().u2(1).u2(255).u4(code.size()).put(code.toByteArray()).u2(0).u2(0);
    List<Attribute> attributes = List.of(new Attribute(pool.addText("Code"), body.toBuffer()));
    file.methods.add(
      new ClassFile.Member(PRIVATE_STATIC_SYNTHETIC, pool.addText(name), pool.addText(type), attributes)
    );
    int tag = file.isInterface() ? ConstantPool.INTERFACE_METHOD : ConstantPool.METHOD;
    int target = pool.addReference(tag, new Reference(file.name(), name, type));
    handle.put(1, ConstantPool.HANDLE_OF_STATIC).putChar(2, (char) target);
  }

  /** The instructions that call {@link #forbid}, padded to eight bytes with `nop`. */
  private byte[] stop(String what) {
    Bytes code = new Bytes().u1(Instructions.LOAD_CONSTANT).u2(pool.addString(what));
    code.u1(Instructions.INVOKE_STATIC).u2(pool.addReference(ConstantPool.METHOD, FORBID));
    return code.u2(0).toByteArray();
  }

  private static String describe(Reference member) {
    String owner = member.owner().replace('/', '.');
    return member.isConstructor() ? "new " + owner : owner + "." + member.name();
  }
}
