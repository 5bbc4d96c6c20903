package referee.harness.console;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import referee.harness.chance.Redirector;
import referee.harness.chance.StandIn;
import referee.harness.dice.Substitutions;
import referee.harness.jvm.Bundle;

/** Runs a program's main once, for src/grader/console/driver/session.ts. */
public final class ConsoleProbes {

  private static final UnaryOperator<byte[]> REWRITE = new Rewrite();

  private ConsoleProbes() {}

  public static Object play(Class<?> type, Object input) {
    Class<?> entry = Bundle.fresh(type, REWRITE);
    if (input instanceof Map<?, ?> request) {
      var faulty = new Substitutions((Map<?, ?>) request.get("substitutions"));
      entry = faulty.program(entry, (String) request.get("player"));
    }
    return new Session(entry).run();
  }

  /** Makes a class's objects visible and has it read from System.in, once for all plays. */
  private static final class Rewrite implements UnaryOperator<byte[]> {

    private static final String PACKAGE = "referee/harness/chance/";
    private static final Map<String, String> WATCHED = Map.of("java/lang/Object", PACKAGE + "Watched");

    private final Map<String, StandIn> dialogs = new HashMap<>();
    private final Map<byte[], byte[]> rewritten = new IdentityHashMap<>();

    Rewrite() {
      add("java/io/Console", "readLine", "java/io/Console");
      // IO would go on reading the System.in of the first play.
      add("java/lang/IO", "readln", null);
    }

    private void add(String owner, String method, String receiver) {
      dialogs.put(owner + "." + method, new StandIn(PACKAGE + "Dialogs", method, receiver));
    }

    @Override
    public byte[] apply(byte[] classFile) {
      if (!rewritten.containsKey(classFile)) {
        rewritten.put(classFile, Redirector.redirect(classFile, dialogs, WATCHED));
      }
      return rewritten.get(classFile);
    }
  }
}
