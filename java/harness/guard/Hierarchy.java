package referee.harness.guard;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import referee.harness.classfile.ClassFile;
import referee.harness.classfile.ClassFile.Member;
import referee.harness.classfile.Reference;
import referee.harness.jvm.Libraries;

/**
 * Follows a member to the class that declares it, since Mine.delete is File.delete if Mine extends
 * File. It reads class files, in the order of the class loaders, and loads nothing.
 */
record Hierarchy(Map<String, ClassFile> handIn) {
  /** `scope` has the classes that this one can name: the JDK and libraries see no hand-in. */
  private record Type(ClassFile file, boolean isGuarded, Hierarchy scope) {}

  static final Hierarchy WITHOUT_HAND_IN = new Hierarchy(Map.of());

  private static final Map<String, Type> OUTSIDE = new HashMap<>();

  boolean allows(Reference member) {
    return allows(member.owner().startsWith("[") ? "java/lang/Object" : member.owner(), member);
  }

  /**
   * A forbidden method that the class inherits and that a call through one of its interfaces would
   * reach, or null.
   */
  Reference exposedBy(ClassFile file) {
    List<String> supertypes = file.supertypes();
    return exposedBy(file.name(), supertypes.subList(1, supertypes.size()), this);
  }

  private Reference exposedBy(String owner, List<String> interfaces, Hierarchy scope) {
    for (String name : interfaces) {
      Type type = AllowList.knows(name) ? null : scope.find(name);
      if (type == null || !type.isGuarded) continue;
      for (Member method : type.file.methods) {
        String methodName = type.file.pool.text(method.name());
        Reference call = new Reference(owner, methodName, type.file.pool.text(method.descriptor()));
        if (!methodName.equals("<clinit>") && !allows(call)) return call;
      }
      Reference further = exposedBy(owner, type.file.supertypes(), type.scope);
      if (further != null) return further;
    }
    return null;
  }

  private boolean allows(String owner, Reference member) {
    if (!handIn.containsKey(owner) && AllowList.has(owner, member)) return true;
    Type type = find(owner);
    if (type == null) return false;
    if (declares(type, member)) return type.isGuarded;
    for (String supertype : type.file.supertypes()) {
      if (!type.scope.allows(supertype, member)) return false;
    }
    return true;
  }

  /** In the JDK the name is enough, as MethodHandle.invoke answers to any descriptor. */
  private static boolean declares(Type type, Reference wanted) {
    ClassFile file = type.file;
    for (Member each : wanted.isMethod() ? file.methods : file.fields) {
      if (!file.pool.text(each.name()).equals(wanted.name())) continue;
      if (!type.isGuarded || file.pool.text(each.descriptor()).equals(wanted.descriptor())) {
        return true;
      }
    }
    return false;
  }

  private Type find(String name) {
    if (handIn.containsKey(name)) return new Type(handIn.get(name), true, this);
    synchronized (OUTSIDE) {
      return OUTSIDE.computeIfAbsent(name, this::read);
    }
  }

  private Type read(String name) {
    String path = new String(name.getBytes(ISO_8859_1), UTF_8);
    try (
      InputStream ofJdk = ClassLoader.getSystemResourceAsStream(path + ".class");
      InputStream in = ofJdk == null ? Libraries.open(path) : ofJdk
    ) {
      return in == null ? null : new Type(new ClassFile(in.readAllBytes()), ofJdk == null, WITHOUT_HAND_IN);
    } catch (IOException unreadable) {
      return null;
    }
  }
}
