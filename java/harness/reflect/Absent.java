package referee.harness.reflect;

/** Something that a probe needs was not found. The verdict on that is not decided here. */
public final class Absent extends RuntimeException {

  /** `part` is a key of the lab's table of parts, in TypeScript. */
  public Absent(String part) {
    super(part, null, false, false);
  }
}
