package referee.harness.classfile;

import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A compiled class (JVM Specification, 4.1), taken apart far enough to be changed. */
public final class ClassFile {

  private static final int PRIVATE_STATIC_SYNTHETIC = 0x100a;
  private static final char JAVA_8 = 52;

  /** Where {@link #heading} has the index of the superclass. */
  private static final int SUPERCLASS = 4;

  public record Member(int access, int name, int descriptor, List<Attribute> attributes) {}

  public static final class Attribute {

    final int name;
    ByteBuffer content;

    Attribute(int name, ByteBuffer content) {
      this.name = name;
      this.content = content;
    }
  }

  public final ConstantPool pool;
  public final List<Member> fields;
  public final List<Member> methods;

  private final ByteBuffer version;

  /** The modifiers, the class, its superclass and its interfaces. */
  private final ByteBuffer heading;

  private final ByteBuffer rest;

  public ClassFile(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes.clone());
    version = take(in, 8);
    pool = new ConstantPool(in);
    heading = take(in, 8 + 2 * in.getChar(in.position() + 6));
    fields = readMembers(in);
    methods = readMembers(in);
    rest = in.slice();
  }

  public String name() {
    return pool.className(heading.getChar(2));
  }

  public boolean isInterface() {
    return Modifier.isInterface(heading.getChar(0));
  }

  /** The superclass, which only Object lacks, and then the interfaces. */
  public List<String> supertypes() {
    List<String> names = new ArrayList<>();
    if (heading.getChar(SUPERCLASS) != 0) names.add(pool.className(heading.getChar(SUPERCLASS)));
    for (int at = 8; at < heading.limit(); at += 2) names.add(pool.className(heading.getChar(at)));
    return names;
  }

  public void setSuperclass(String name) {
    heading.putChar(SUPERCLASS, pool.addClass(name));
  }

  /** Every way in which the class reaches a field or method. */
  public List<Use> uses() {
    List<Use> uses = new ArrayList<>();
    for (Member method : methods) {
      for (Attribute each : method.attributes) {
        if (pool.text(each.name).equals("Code")) uses.addAll(new Code(pool, each).uses());
      }
    }
    for (int i = 1; i < pool.size(); i++) {
      if (pool.tag(i) == ConstantPool.METHOD_HANDLE) uses.add(Use.ofHandle(pool, pool.content(i)));
    }
    return uses;
  }

  /** Adds a static method without jumps or lines, unless that was done, and returns its index in the pool. */
  public int addMethod(String name, String type, Bytes instructions) {
    int known = pool.size();
    int tag = isInterface() ? ConstantPool.INTERFACE_METHOD : ConstantPool.METHOD;
    int index = pool.addReference(tag, new Reference(name(), name, type));
    if (index < known) return index;
    // An older library's interface could not have such a method.
    if (isInterface() && version.getChar(6) < JAVA_8) version.putChar(6, JAVA_8);
    Attribute code = new Attribute(pool.addText("Code"), Code.straight(instructions, List.of()));
    methods.add(new Member(PRIVATE_STATIC_SYNTHETIC, pool.addText(name), pool.addText(type), List.of(code)));
    return index;
  }

  public byte[] toBytes() {
    Bytes out = new Bytes().put(version);
    pool.writeTo(out);
    out.put(heading);
    for (List<Member> members : List.of(fields, methods)) {
      out.u2(members.size());
      for (Member member : members) {
        write(member.attributes, out.u2(member.access).u2(member.name).u2(member.descriptor));
      }
    }
    return out.put(rest).toByteArray();
  }

  private static List<Member> readMembers(ByteBuffer in) {
    List<Member> members = new ArrayList<>();
    for (int left = in.getChar(); left > 0; left--) {
      members.add(new Member(in.getChar(), in.getChar(), in.getChar(), readAttributes(in)));
    }
    return members;
  }

  static List<Attribute> readAttributes(ByteBuffer in) {
    List<Attribute> attributes = new ArrayList<>();
    for (int left = in.getChar(); left > 0; left--) {
      attributes.add(new Attribute(in.getChar(), take(in, in.getInt())));
    }
    return attributes;
  }

  static void write(List<Attribute> attributes, Bytes out) {
    out.u2(attributes.size());
    for (Attribute each : attributes) out.u2(each.name).u4(each.content.limit()).put(each.content);
  }

  static ByteBuffer take(ByteBuffer in, int length) {
    in.position(in.position() + length);
    return in.slice(in.position() - length, length);
  }
}
