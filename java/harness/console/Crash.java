package referee.harness.console;

import java.util.Map;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Json;
import referee.harness.jvm.ProbeStopped;

/** What ended a game against its will, as the Crash of src/grader/console/driver/play.ts. */
final class Crash {

  private Crash() {}

  static Map<String, Object> describe(ProbeStopped stopped) {
    Throwable thrown = stopped.getCause();
    return (
      Json.object("type", thrown.getClass().getSimpleName())
        .with("message", thrown.getMessage())
        .with("deliberate", stopped.isRefusal())
        // Where the stack runs out is luck.
        .with("frame", thrown instanceof StackOverflowError ? null : frameOf(thrown))
    );
  }

  private static Map<String, Object> frameOf(Throwable thrown) {
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if (Bundle.holds(frame)) return CallSite.describe(frame, 0);
    }
    return null;
  }
}
