package referee.harness.reflect;

import java.util.function.Supplier;
import referee.harness.jvm.Obstacle;

/** The hand-in breaks the requirement being checked. The message tells the student how. */
public final class Fault extends RuntimeException {

  public Fault(String message) {
    super(message);
  }

  /**
   * Gets something that another requirement answers for, so that one mistake fails one requirement.
   */
  public static <T> T elsewhere(Supplier<T> prerequisite) {
    try {
      return prerequisite.get();
    } catch (Fault fault) {
      throw new Obstacle("Something else must be mended first. " + fault.getMessage());
    }
  }
}
