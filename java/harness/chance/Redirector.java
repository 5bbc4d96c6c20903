package referee.harness.chance;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import referee.harness.classfile.ClassFile;
import referee.harness.classfile.ConstantPool;
import referee.harness.classfile.Instructions;
import referee.harness.classfile.Reference;

/**
 * Points a compiled class at the {@link StandIns}. No instruction changes its length or its effect
 * on the stack, so jumps, stack maps and line numbers stay true.
 */
public final class Redirector {

  private final ClassFile file;
  private final ConstantPool pool;
  private final Map<String, StandIn> methods;
  private final Map<String, String> subclassNames;

  /** From the index of a class to that of the subclass that is made in its place. */
  private final Map<Integer, Integer> subclasses = new HashMap<>();

  private final BitSet madeStatic = new BitSet();

  private Redirector(byte[] classFile, Map<String, StandIn> methods, Map<String, String> subclassNames) {
    this.methods = methods;
    this.subclassNames = subclassNames;
    file = new ClassFile(classFile);
    pool = file.pool;
  }

  public static byte[] redirect(byte[] classFile) {
    return redirect(classFile, StandIns.METHODS);
  }

  /** With another table of methods, which has keys like those of {@link StandIns#METHODS}. */
  public static byte[] redirect(byte[] classFile, Map<String, StandIn> methods) {
    return redirect(classFile, methods, StandIns.SUBCLASSES);
  }

  /** Also with another table in place of {@link StandIns#SUBCLASSES}. */
  public static byte[] redirect(byte[] classFile, Map<String, StandIn> methods, Map<String, String> subclasses) {
    return new Redirector(classFile, methods, subclasses).rewritten();
  }

  private byte[] rewritten() {
    int count = pool.size();
    for (int i = 1; i < count; i++) {
      if (pool.tag(i) == ConstantPool.TEXT) replaceClassNames(i);
      if (pool.tag(i) == ConstantPool.CLASS) addSubclass(i);
    }
    for (int i = 1; i < count; i++) {
      int tag = pool.tag(i);
      if (tag == ConstantPool.METHOD || tag == ConstantPool.INTERFACE_METHOD) redirectMethod(i);
    }
    for (int i = 1; i < count; i++) {
      if (pool.tag(i) == ConstantPool.METHOD_HANDLE && madeStatic.get(pool.entry(i).getChar(2))) {
        pool.entry(i).put(1, ConstantPool.HANDLE_OF_STATIC);
      }
    }
    if (!file.isInterface()) useSubclass(file.heading, ClassFile.SUPERCLASS);
    if (!subclasses.isEmpty() || !madeStatic.isEmpty()) {
      for (ClassFile.Attribute code : file.codes()) rewriteCode(Instructions.in(code));
    }
    return file.toBytes();
  }

  private void replaceClassNames(int index) {
    String text = pool.text(index);
    if (!text.contains("Random")) return;
    for (Map.Entry<String, String> names : StandIns.REPLACEMENTS.entrySet()) {
      if (text.equals(names.getKey())) text = names.getValue();
      text = text.replace("L" + names.getKey() + ";", "L" + names.getValue() + ";");
    }
    pool.setText(index, text);
  }

  private void addSubclass(int index) {
    String subclass = subclassNames.get(pool.className(index));
    if (subclass != null) subclasses.put(index, pool.addClass(subclass));
  }

  private void redirectMethod(int index) {
    Reference method = pool.reference(index);
    if (method.isConstructor()) useSubclass(pool.entry(index), 1);
    String descriptor = method.descriptor();
    String owner = isInheritedSleep(method) ? "java/lang/Thread" : method.owner();
    String key = owner + "." + method.name();
    String parameters = descriptor.substring(0, descriptor.indexOf(')') + 1);
    StandIn standIn = methods.getOrDefault(key, methods.get(key + parameters));
    if (standIn == null) return;
    if (standIn.receiver() != null) {
      descriptor = "(L" + standIn.receiver() + ";" + descriptor.substring(1);
      madeStatic.set(index);
    }
    Reference replacement = new Reference(standIn.owner(), standIn.name(), descriptor);
    pool.setReference(index, ConstantPool.METHOD, replacement);
  }

  /** A subclass of Thread calls sleep under its own name. */
  private boolean isInheritedSleep(Reference method) {
    return (
      method.name().equals("sleep") &&
      method.descriptor().equals("(J)V") &&
      method.owner().equals(file.name()) &&
      file.supertypes().contains("java/lang/Thread")
    );
  }

  private void rewriteCode(ByteBuffer code) {
    for (int at = 0; at < code.limit(); at = Instructions.next(code, at)) {
      int opcode = code.get(at) & 0xff;
      if (opcode == Instructions.NEW) useSubclass(code, at + 1);
      boolean onInstance = opcode == Instructions.INVOKE_VIRTUAL || opcode == Instructions.INVOKE_SPECIAL;
      if (onInstance && madeStatic.get(code.getChar(at + 1))) {
        code.put(at, (byte) Instructions.INVOKE_STATIC);
      }
    }
  }

  private void useSubclass(ByteBuffer bytes, int at) {
    Integer subclass = subclasses.get((int) bytes.getChar(at));
    if (subclass != null) bytes.putChar(at, (char) subclass.intValue());
  }
}
