package referee.harness.console;

import java.util.Map;
import referee.harness.dice.Substitutions;

/** Runs a program's main once, for src/grader/console/driver/session.ts. */
public final class ConsoleProbes {

  private ConsoleProbes() {}

  public static Object play(Class<?> type, Object input) {
    if (!(input instanceof Map<?, ?> request)) return new Session(type).run();
    var faulty = new Substitutions((Map<?, ?>) request.get("substitutions"));
    return new Session(faulty.program(type, (String) request.get("player"))).run();
  }
}
