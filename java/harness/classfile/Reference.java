package referee.harness.classfile;

/** A field or method as a class file names it: java/lang/Math, abs and (I)I. */
public record Reference(String owner, String name, String descriptor) {
  public boolean isMethod() {
    return descriptor.startsWith("(");
  }

  public boolean isConstructor() {
    return name.equals("<init>");
  }
}
