package referee.harness.jvm;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.Map;

/** How a probe came out, as the Outcome of src/grader/java/jvm/studentJvm.ts. */
public final class Results {

  private Results() {}

  public static void completed(Object observations) {
    send(Json.object("status", "completed", "observations", observations));
  }

  public static void blocked(ProbeStopped stopped) {
    send(blockage(stopped.message, stopped.called, null));
  }

  /** Reports the probe as blocked and ends the JVM; the next probe gets a new one. */
  static synchronized void abandon(Object message, Executable called, String ending) {
    send(blockage(message, called, ending));
    Channel.end();
  }

  /** As "lab.Die#roll". */
  static String nameOf(Executable member) {
    String name = member instanceof Method ? member.getName() : "<init>";
    return member.getDeclaringClass().getName() + "#" + name;
  }

  private static Map<String, Object> blockage(Object message, Executable called, String ending) {
    String name = called == null ? null : nameOf(called);
    return Json.object("status", "blocked", "message", message, "called", name, "ending", ending);
  }

  private static synchronized void send(Map<String, Object> result) {
    Channel.send(result);
  }
}
