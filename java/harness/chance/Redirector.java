package referee.harness.chance;

import java.util.Map;
import referee.harness.classfile.Bridge;
import referee.harness.classfile.ClassFile;
import referee.harness.classfile.ConstantPool;
import referee.harness.classfile.Reference;
import referee.harness.classfile.Use;

/** Points a compiled class at the {@link StandIns}. */
public final class Redirector {

  private Redirector() {}

  public static byte[] redirect(byte[] classFile) {
    return redirect(classFile, StandIns.METHODS);
  }

  /** With another table of methods, which has keys like those of {@link StandIns#METHODS}. */
  public static byte[] redirect(byte[] classFile, Map<String, StandIn> methods) {
    ClassFile file = new ClassFile(classFile);
    for (Use use : file.uses()) {
      if (use.member().isConstructor()) {
        String subclass = subclassOf(use.member().owner(), use.isChainedConstructor());
        if (subclass != null) use.construct(file.pool, subclass);
      } else if (use.member().isMethod()) {
        redirectCall(file, use, methods);
      }
    }
    String superclass = file.isInterface() ? null : subclassOf(file.supertypes().get(0), true);
    if (superclass != null) file.setSuperclass(superclass);
    for (int i = 1; i < file.pool.size(); i++) {
      if (file.pool.tag(i) == ConstantPool.TEXT) replaceClassNames(file.pool, i);
    }
    return file.toBytes();
  }

  private static String subclassOf(String type, boolean isExtended) {
    return isExtended && type.equals("java/lang/Object") ? StandIns.WATCHED : StandIns.SUBCLASSES.get(type);
  }

  private static void redirectCall(ClassFile file, Use use, Map<String, StandIn> methods) {
    Reference method = use.member();
    String key = (isInheritedSleep(file, method) ? "java/lang/Thread" : method.owner()) + "." + method.name();
    String parameters = method.descriptor().substring(0, method.descriptor().indexOf(')') + 1);
    StandIn exact = methods.getOrDefault(key, methods.get(key + parameters));
    StandIn standIn = exact != null ? exact : StandIns.OVERLOADED.get(key);
    if (standIn == null) return;
    String type = use.staticType(standIn.receiver() != null ? standIn.receiver() : method.owner());
    Reference target = new Reference(standIn.owner(), standIn.name(), type);
    if (exact == null) use.replaceWith(Bridge.packing(file, target));
    else if (standIn.receiver() == null || use.code() != null) {
      use.replaceWith(file.pool.addReference(ConstantPool.METHOD, target));
    } else {
      // A reference such as `player::rollDice` links only to a method that takes exactly a Player.
      use.replaceWith(Bridge.widening(file, use.staticType(method.owner()), target));
    }
  }

  /** A subclass of Thread calls sleep under its own name. */
  private static boolean isInheritedSleep(ClassFile file, Reference method) {
    return (
      method.name().equals("sleep") &&
      method.descriptor().equals("(J)V") &&
      method.owner().equals(file.name()) &&
      file.supertypes().contains("java/lang/Thread")
    );
  }

  private static void replaceClassNames(ConstantPool pool, int index) {
    String text = pool.text(index);
    if (!text.contains("Random")) return;
    for (Map.Entry<String, String> names : StandIns.REPLACEMENTS.entrySet()) {
      if (text.equals(names.getKey())) text = names.getValue();
      text = text.replace("L" + names.getKey() + ";", "L" + names.getValue() + ";");
    }
    pool.setText(index, text);
  }
}
