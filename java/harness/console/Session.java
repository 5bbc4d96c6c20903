package referee.harness.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import referee.harness.chance.Chance;
import referee.harness.chance.Draw;
import referee.harness.chance.Exits;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Channel;
import referee.harness.jvm.Clock;
import referee.harness.jvm.Json;
import referee.harness.jvm.Mains;
import referee.harness.jvm.ProbeStopped;
import referee.harness.jvm.Terminal;

/**
 * One run of a game. Whenever the program waits for a line or for chance, the grader is told what
 * has happened since, and answers. Nothing is decided here.
 */
final class Session implements Chance.Game, Terminal.User {

  private static final int MAX_BYTES_A_PLAY = 256 << 10;

  /** Unwinds the program. An Error, so that a loop which catches Exception ends too. */
  private static final class HangUp extends Error {

    HangUp() {
      super(null, null, false, false);
    }
  }

  private final Thread player = Thread.currentThread();
  private final ByteArrayOutputStream unread = new ByteArrayOutputStream();
  private final Questions questions = new Questions();
  private final Variables variables = new Variables();
  private final Map<Object, Integer> siteNumbers = new HashMap<>();
  private final Class<?> entry;
  private int bytesPrinted;
  private volatile String ending;

  /** The grader may give the outcomes of a run of like draws at once, and hears of them later. */
  private Iterator<?> outcomes = Collections.emptyIterator();

  private List<Object> outcomesFor;
  private final List<Object> foreseen = new ArrayList<>();

  Session(Class<?> entry) {
    this.entry = entry;
  }

  Map<String, Object> run() {
    Terminal.connect(this, true);
    Chance.dictate(this);
    Exits.trap(true);
    Object crash = null;
    try {
      Mains.run(entry);
      variables.watchStatics(entry);
    } catch (ProbeStopped stopped) {
      if (stopped.getCause() == null) throw stopped;
      if (ending == null && !(stopped.getCause() instanceof Exits.Exit)) {
        ending = "crashed";
        crash = describeCrash(stopped);
      }
    }
    if (ending == null) ending = hasLiveThreads() ? "threaded" : "finished";
    return withForeseen(news("ending", ending, "crash", crash));
  }

  @Override
  public Number decide(Draw draw) {
    Object asked = Json.object("kind", draw.kind(), "origin", draw.origin(), "bound", draw.bound());
    Json.Fields event = eventAt(CallSite.byLines()).with("draw", asked);
    List<Object> source = List.of(event.get("site"), draw.kind(), draw.origin(), draw.bound());
    if (outcomes.hasNext() && source.equals(outcomesFor)) {
      foreseen.add(event);
    } else {
      outcomes = ((List<?>) ask(event)).iterator();
      outcomesFor = source;
    }
    return (Number) outcomes.next();
  }

  @Override
  public String nextLine() {
    CallSite byLines = CallSite.byLines();
    Json.Fields event = eventAt(questions.at(byLines)).with("reader", byLines.callee);
    outcomesFor = null;
    return (String) ask(event);
  }

  @Override
  public void see(byte[] printed, int offset, int length) {
    bytesPrinted += length;
    endIf(bytesPrinted > MAX_BYTES_A_PLAY, "flooded");
    unread.write(printed, offset, length);
  }

  @Override
  public void watch(Object born) {
    variables.watch(born);
  }

  /** Returns only while the game is on. */
  private void endIf(boolean isOver, String how) {
    if (isOver && ending == null) ending = how;
    if (ending != null) throw new HangUp();
  }

  private Json.Fields eventAt(CallSite site) {
    // The order of events in several threads would be luck.
    endIf(Thread.currentThread() != player, "threaded");
    Integer known = siteNumbers.putIfAbsent(site.key, siteNumbers.size());
    if (known != null) return news("site", known);
    for (StackTraceElement call : site.calls) variables.watchStatics(Bundle.beside(entry, call.getClassName()));
    return news("site", siteNumbers.size() - 1, "frames", site.frames());
  }

  private Object ask(Json.Fields event) {
    Object answer = Channel.ask(withForeseen(event));
    endIf(answer == null, "stopped");
    return answer;
  }

  private Json.Fields news(Object... more) {
    String printed = unread.toString(UTF_8);
    unread.reset();
    return Json.object(more).with("printed", printed).with("changes", variables.changes());
  }

  private Json.Fields withForeseen(Json.Fields news) {
    if (!foreseen.isEmpty()) news.put("foreseen", List.copyOf(foreseen));
    foreseen.clear();
    return news;
  }

  /** As the Crash of src/grader/console/driver/play.ts. */
  private static Object describeCrash(ProbeStopped stopped) {
    List<Json.Fields> frames = stopped.frames();
    return Json.object("type", stopped.getCause().getClass().getSimpleName())
      .with("message", stopped.getCause().getMessage())
      .with("deliberate", stopped.isRefusal())
      .with("frame", frames.isEmpty() ? null : frames.get(0).with("instruction", 0));
  }

  private static boolean hasLiveThreads() {
    for (Thread thread : Clock.otherThreads()) if (!thread.isDaemon()) return true;
    return false;
  }
}
