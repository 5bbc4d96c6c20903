package referee.harness.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import referee.harness.chance.Chance;
import referee.harness.chance.Dialogs;
import referee.harness.chance.Draw;
import referee.harness.chance.Exits;
import referee.harness.chance.Watched;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Channel;
import referee.harness.jvm.Json;
import referee.harness.jvm.Mains;
import referee.harness.jvm.ProbeStopped;

/**
 * One run of a game. Whenever the program waits for a line or for chance, the grader is told what
 * has happened since, and answers. Nothing is decided here.
 */
final class Session implements Chance.Dictator {

  /** Unwinds the program. An Error, so that a loop which catches Exception ends too. */
  private static final class HangUp extends Error {

    HangUp() {
      super(null, null, false, false);
    }
  }

  private final Thread player = Thread.currentThread();
  private final Screen screen = new Screen(this);
  private final Questions questions = new Questions();
  private final Variables variables = new Variables();
  private final Map<String, Integer> siteNumbers = new HashMap<>();
  private final Class<?> entry;
  private final Bundle program;
  private volatile String ending;

  /** The grader may give the outcomes of a run of like draws at once, and hears of them later. */
  private Iterator<?> outcomes = Collections.emptyIterator();

  private List<Object> outcomesFor;
  private final List<Object> foreseen = new ArrayList<>();

  Session(Class<?> entry) {
    this.entry = entry;
    program = (Bundle) entry.getClassLoader();
  }

  Map<String, Object> run() {
    PrintStream out = new PrintStream(screen, false, UTF_8);
    System.setOut(out);
    System.setErr(out);
    System.setIn(new Keyboard(this));
    Watched.watchWith(variables);
    Chance.dictate(this);
    Exits.trap(true);
    Dialogs.setInGame(true);
    Object crash = null;
    try {
      Mains.run(entry);
      variables.watchStatics(entry);
    } catch (ProbeStopped stopped) {
      if (stopped.getCause() == null) throw stopped;
      if (ending == null && !(stopped.getCause() instanceof Exits.Exit)) {
        ending = "crashed";
        crash = Crash.describe(stopped);
      }
    } finally {
      Watched.watchWith(null);
      Dialogs.setInGame(false);
    }
    if (ending == null) ending = hasLiveThreads() ? "threaded" : "finished";
    return withForeseen(news("ending", ending, "crash", crash));
  }

  @Override
  public Number decide(Draw draw) {
    Map<String, Object> event = eventAt(CallSite.byLines());
    event.put("draw", Json.object("kind", draw.kind(), "origin", draw.origin(), "bound", draw.bound()));
    List<Object> source = List.of(event.get("site"), draw.kind(), draw.origin(), draw.bound());
    if (outcomes.hasNext() && source.equals(outcomesFor)) {
      foreseen.add(event);
    } else {
      outcomes = ((List<?>) ask(event)).iterator();
      outcomesFor = source;
    }
    return (Number) outcomes.next();
  }

  String nextLine() {
    CallSite site = questions.here();
    Map<String, Object> event = eventAt(site);
    event.put("reader", site.callee);
    outcomesFor = null;
    return (String) ask(event);
  }

  /** Returns only while the game is on. */
  void requireOn() {
    if (ending != null) throw new HangUp();
  }

  void end(String how) {
    if (ending == null) ending = how;
    requireOn();
  }

  private Map<String, Object> eventAt(CallSite site) {
    // The order of events in several threads would be luck.
    if (Thread.currentThread() != player) end("threaded");
    requireOn();
    String key = site.key();
    boolean isNew = siteNumbers.putIfAbsent(key, siteNumbers.size()) == null;
    if (isNew) for (String type : site.types()) variables.watchStatics(program.load(type));
    return news("site", siteNumbers.get(key), "frames", isNew ? site.frames() : null);
  }

  private Object ask(Map<String, Object> event) {
    Object answer = Channel.ask(withForeseen(event));
    if (answer == null) end("stopped");
    return answer;
  }

  private Map<String, Object> news(Object... more) {
    Map<String, Object> news = Json.object(more);
    news.put("printed", screen.take());
    news.put("changes", variables.changes());
    return news;
  }

  private Map<String, Object> withForeseen(Map<String, Object> news) {
    if (!foreseen.isEmpty()) news.put("foreseen", List.copyOf(foreseen));
    foreseen.clear();
    return news;
  }

  private boolean hasLiveThreads() {
    Thread[] threads = new Thread[Thread.activeCount() + 1];
    for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
      if (threads[i] != player && !threads[i].isDaemon()) return true;
    }
    return false;
  }
}
