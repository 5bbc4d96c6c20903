package referee.harness.console;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Finds the site of a question, and takes the slow way only until its line is known to have no other. */
final class Questions {

  private final Map<String, CallSite> firstByLines = new HashMap<>();
  private final Set<String> alone = new HashSet<>();
  private final Set<String> shared = new HashSet<>();

  CallSite here() {
    CallSite rough = CallSite.byLines();
    String lines = rough.callee + rough.key();
    if (alone.contains(lines)) return firstByLines.get(lines);
    CallSite site = CallSite.byInstructions();
    CallSite first = firstByLines.putIfAbsent(lines, site);
    if (first != null && !shared.contains(lines)) {
      (first.key().equals(site.key()) ? alone : shared).add(lines);
    }
    return site;
  }
}
