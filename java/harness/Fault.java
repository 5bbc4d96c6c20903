package referee.harness;

import java.util.function.Supplier;

/** The hand-in breaks the requirement being checked. The message tells the student how. */
final class Fault extends RuntimeException {

  Fault(String message) {
    super(message);
  }

  /**
   * Gets something that another requirement answers for, so that one mistake fails one requirement.
   */
  static <T> T elsewhere(Supplier<T> prerequisite) {
    try {
      return prerequisite.get();
    } catch (Fault fault) {
      throw new Obstacle("Something else must be mended first. " + fault.getMessage());
    }
  }
}
