package referee.harness.chance;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Points a compiled class at the {@link StandIns}. No instruction changes its length or its effect
 * on the stack, so jumps, stack maps and line numbers stay true.
 */
public final class Redirector {

  private static final int HEADER_LENGTH = 8;
  private static final byte HANDLE_OF_STATIC = 6;

  private final ByteBuffer file;
  private final ConstantPool pool;
  private final Map<String, StandIn> methods;
  private final Map<String, String> subclassNames;

  /** From the index of a class to that of the subclass that is made in its place. */
  private final Map<Integer, Integer> subclasses = new HashMap<>();

  private final BitSet madeStatic = new BitSet();

  private Redirector(
      byte[] classFile, Map<String, StandIn> methods, Map<String, String> subclassNames) {
    this.methods = methods;
    this.subclassNames = subclassNames;
    file = ByteBuffer.wrap(classFile.clone()).position(HEADER_LENGTH);
    pool = new ConstantPool(file);
  }

  public static byte[] redirect(byte[] classFile) {
    return redirect(classFile, StandIns.METHODS);
  }

  /** With another table of methods, which has keys like those of {@link StandIns#METHODS}. */
  public static byte[] redirect(byte[] classFile, Map<String, StandIn> methods) {
    return redirect(classFile, methods, StandIns.SUBCLASSES);
  }

  /** Also with another table in place of {@link StandIns#SUBCLASSES}. */
  public static byte[] redirect(
      byte[] classFile, Map<String, StandIn> methods, Map<String, String> subclasses) {
    return new Redirector(classFile, methods, subclasses).rewritten();
  }

  private byte[] rewritten() {
    int body = file.position();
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
      if (pool.tag(i) != ConstantPool.METHOD_HANDLE) continue;
      if (madeStatic.get(pool.entry(i).getChar(2))) pool.entry(i).put(1, HANDLE_OF_STATIC);
    }
    if (!subclasses.isEmpty() || !madeStatic.isEmpty()) rewriteBody();

    ByteArrayOutputStream out = new ByteArrayOutputStream(file.capacity() + 256);
    out.write(file.array(), 0, HEADER_LENGTH);
    pool.writeTo(out);
    out.write(file.array(), body, file.capacity() - body);
    return out.toByteArray();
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
    int owner = pool.first(index);
    int signature = pool.second(index);
    String name = pool.text(pool.first(signature));
    String descriptor = pool.text(pool.second(signature));
    if (name.equals("<init>") && subclasses.containsKey(owner)) {
      pool.setPair(index, ConstantPool.METHOD, subclasses.get(owner), signature);
      return;
    }
    String ownerName =
        isInheritedSleep(owner, name, descriptor) ? "java/lang/Thread" : pool.className(owner);
    String key = ownerName + "." + name;
    String parameters = descriptor.substring(0, descriptor.indexOf(')') + 1);
    StandIn standIn = methods.getOrDefault(key, methods.get(key + parameters));
    if (standIn == null) return;
    if (standIn.receiver() != null) {
      descriptor = "(L" + standIn.receiver() + ";" + descriptor.substring(1);
      madeStatic.set(index);
    }
    int type = pool.addClass(standIn.owner());
    pool.setPair(index, ConstantPool.METHOD, type, pool.addNameAndType(standIn.name(), descriptor));
  }

  /** A subclass of Thread calls sleep under its own name. */
  private boolean isInheritedSleep(int owner, String name, String descriptor) {
    return name.equals("sleep")
        && descriptor.equals("(J)V")
        && owner == file.getChar(file.position() + 2)
        && pool.className(file.getChar(file.position() + 4)).equals("java/lang/Thread");
  }

  private void rewriteBody() {
    boolean isInterface = Modifier.isInterface(file.getChar(file.position()));
    if (!isInterface) useSubclass(file, file.position() + 4);
    skip(6);
    skip(2 * file.getChar());
    rewriteMembers();
    rewriteMembers();
  }

  /** The fields, or the methods: both are laid out alike. */
  private void rewriteMembers() {
    for (int members = file.getChar(); members > 0; members--) {
      skip(6);
      for (int attributes = file.getChar(); attributes > 0; attributes--) {
        boolean isCode = pool.text(file.getChar()).equals("Code");
        int length = file.getInt();
        int start = file.position();
        if (isCode) rewriteCode(file.slice(start + 8, file.getInt(start + 4)));
        skip(length);
      }
    }
  }

  private void rewriteCode(ByteBuffer code) {
    for (int at = 0; at < code.limit(); at = Instructions.next(code, at)) {
      int opcode = code.get(at) & 0xff;
      if (opcode == Instructions.NEW) useSubclass(code, at + 1);
      boolean onInstance =
          opcode == Instructions.INVOKE_VIRTUAL || opcode == Instructions.INVOKE_SPECIAL;
      if (onInstance && madeStatic.get(code.getChar(at + 1))) {
        code.put(at, (byte) Instructions.INVOKE_STATIC);
      }
    }
  }

  private void useSubclass(ByteBuffer bytes, int at) {
    Integer subclass = subclasses.get((int) bytes.getChar(at));
    if (subclass != null) bytes.putChar(at, (char) subclass.intValue());
  }

  private void skip(int length) {
    file.position(file.position() + length);
  }
}
