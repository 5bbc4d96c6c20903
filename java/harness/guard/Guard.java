package referee.harness.guard;

import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import referee.harness.classfile.Bytes;
import referee.harness.classfile.ClassFile;
import referee.harness.classfile.Code;
import referee.harness.classfile.Reference;
import referee.harness.classfile.Use;
import referee.harness.jvm.Calls;

/**
 * Contains students' code where there is no sandbox. Before a class is loaded, each use of something
 * that is not on the {@link AllowList} is replaced with a call of {@link #forbid}.
 */
public final class Guard {

  private static final Reference FORBID = new Reference(
    "referee/harness/guard/Guard",
    "forbid",
    "(Ljava/lang/String;)V"
  );

  private static boolean isOn;

  private Guard() {}

  public static void turnOn() throws IOException {
    AllowList.read();
    isOn = true;
  }

  /** With the guard on, this ends the check and the JVM, so that no `catch` can swallow it. */
  public static void forbid(String what) {
    if (!isOn) return;
    Object place = Calls.place(new Throwable().getStackTrace());
    Calls.stop("halt", "java.forbidden", "what", what, "place", place);
  }

  /** Guards class files that are loaded together, in place. */
  public static Map<String, byte[]> handIn(Map<String, byte[]> classes) {
    if (!isOn) return classes;
    Map<String, ClassFile> own = new HashMap<>();
    for (String name : classes.keySet()) {
      // Such a class could take the place of this one.
      if (name.startsWith("referee.harness.")) forbid(name);
      ClassFile file = new ClassFile(classes.get(name));
      own.put(file.name(), file);
    }
    Hierarchy hierarchy = new Hierarchy(own);
    for (Map.Entry<String, byte[]> each : classes.entrySet()) each.setValue(guarded(each.getValue(), hierarchy));
    return classes;
  }

  /** A library is held to the same list, as it would open whichever file a student names. */
  public static byte[] library(byte[] bytes) {
    return isOn ? guarded(bytes, Hierarchy.WITHOUT_HAND_IN) : bytes;
  }

  private static byte[] guarded(byte[] bytes, Hierarchy hierarchy) {
    ClassFile file = new ClassFile(bytes);
    Reference exposed = hierarchy.exposedBy(file);
    BitSet allowed = new BitSet();
    for (Use use : file.uses()) {
      if (!allowed.get(use.index()) && !hierarchy.allows(use.member())) stop(file, use, use.member());
      else if (exposed != null && use.isChainedConstructor()) stop(file, use, exposed);
      else allowed.set(use.index());
    }
    return file.toBytes();
  }

  /** Replaces the use with a new method of the class, which stops the check and names the reason. */
  private static void stop(ClassFile file, Use use, Reference reason) {
    Bytes code = new Bytes().u1(Code.LOAD_CONSTANT).u2(file.pool.addString(describe(reason)));
    code.call(file.pool, FORBID).u1(Code.NULL, Code.THROW);
    String type = use.staticType(use.member().owner());
    use.replaceWith(file.addMethod("forbidden-" + use.index(), type, code));
  }

  private static String describe(Reference member) {
    String owner = member.owner().replace('/', '.');
    return member.isConstructor() ? "new " + owner : owner + "." + member.name();
  }
}
