package referee.harness.console;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the site of a question, and takes the slow way only until its line is known to have no other. */
final class Questions {

  private final Map<Object, CallSite> firstByLines = new HashMap<>();
  private final Map<Object, Boolean> isAlone = new HashMap<>();

  CallSite at(CallSite byLines) {
    Object lines = List.of(byLines.callee, byLines.key);
    if (isAlone.getOrDefault(lines, false)) return firstByLines.get(lines);
    CallSite site = CallSite.byInstructions();
    CallSite first = firstByLines.putIfAbsent(lines, site);
    if (first != null) isAlone.putIfAbsent(lines, first.key.equals(site.key));
    return site;
  }
}
