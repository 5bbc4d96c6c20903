package referee.harness.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.util.HashMap;
import java.util.Map;
import referee.harness.chance.Chance;
import referee.harness.chance.Draw;
import referee.harness.chance.Exits;
import referee.harness.chance.Watched;
import referee.harness.jvm.Channel;
import referee.harness.jvm.Json;
import referee.harness.jvm.Mains;
import referee.harness.jvm.Obstacle;

/**
 * One run of a game. Whenever the program waits for a line or for chance, the grader is told what
 * has happened since, and answers. Nothing is decided here.
 */
final class Session implements Chance.Dictator {

  /** Unwinds the program. An Error, so that a loop which catches Exception ends too. */
  @SuppressWarnings("serial")
  private static final class HangUp extends Error {
    HangUp() {
      super(null, null, false, false);
    }
  }

  private final Thread player = Thread.currentThread();
  private final Screen screen = new Screen(this);
  private final Variables variables = new Variables();
  private final Map<String, Integer> siteNumbers = new HashMap<>();
  private volatile String ending;

  Map<String, Object> run(Class<?> entry) {
    PrintStream out = new PrintStream(screen, false, UTF_8);
    System.setOut(out);
    System.setErr(out);
    System.setIn(new Keyboard(this));
    Watched.watchWith(variables);
    Chance.dictate(this);
    Exits.trap(true);
    Object crash = null;
    try {
      Mains.run(entry);
      variables.watchStatics(entry);
    } catch (Obstacle obstacle) {
      if (ending == null && !(obstacle.getCause() instanceof Exits.Exit)) {
        ending = "crashed";
        crash = Crash.describe(obstacle);
      }
    } finally {
      Watched.watchWith(null);
    }
    if (ending == null) ending = hasLiveThreads() ? "threaded" : "finished";
    return news("ending", ending, "crash", crash);
  }

  @Override
  public Number decide(Draw draw) {
    return (Number) ask(Json.object("kind", draw.kind(), "origin", draw.origin(), "bound", draw.bound()));
  }

  String nextLine() {
    return (String) ask(null);
  }

  /** Returns only while the game is on. */
  void requireOn() {
    if (ending != null) throw new HangUp();
  }

  void end(String how) {
    if (ending == null) ending = how;
    requireOn();
  }

  private Object ask(Object draw) {
    // The order of events in several threads would be luck.
    if (Thread.currentThread() != player) end("threaded");
    requireOn();
    CallSite site = CallSite.here();
    for (Class<?> type : site.classes) variables.watchStatics(type);
    boolean isNew = siteNumbers.putIfAbsent(site.key(), siteNumbers.size()) == null;
    Object frames = isNew ? site.frames() : null;
    Object reader = draw == null ? site.callee : null;
    Object answer =
        Channel.ask(
            news("site", siteNumbers.get(site.key()), "frames", frames, "reader", reader, "draw", draw));
    if (answer == null) end("stopped");
    return answer;
  }

  private Map<String, Object> news(Object... more) {
    Map<String, Object> news = Json.object(more);
    news.put("printed", screen.take());
    news.put("changes", variables.changes());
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
