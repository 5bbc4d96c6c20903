package referee.harness;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import referee.harness.chance.Chance;
import referee.harness.chance.Redirector;
import referee.harness.guard.Guard;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Calls;
import referee.harness.jvm.Channel;
import referee.harness.jvm.Clock;
import referee.harness.jvm.Json;
import referee.harness.jvm.Libraries;
import referee.harness.jvm.ProbeStopped;
import referee.harness.jvm.Resources;
import referee.harness.jvm.Terminal;

/**
 * The JVM of one hand-in, which runs probes as src/grader/java/jvm/studentJvm.ts asks for them. A probe
 * is a public static method (Class type, Object input) that returns what it observed.
 */
public final class Runner {

  private static final List<Map<String, byte[]>> programs = new ArrayList<>();

  private Runner() {}

  /** The arguments are the seconds that one call may take, the protection, and the course's libraries. */
  public static void main(String[] args) throws IOException {
    if (args[1].equals("guard")) Guard.turnOn();
    Libraries.allow(List.of(args).subList(2, args.length));
    Channel.open();
    Calls.install(Integer.parseInt(args[0]));
    while (true) serve((Map<?, ?>) Channel.receive());
  }

  private static void serve(Map<?, ?> request) {
    String className = (String) request.get("className");
    Channel.beginProbe((List<?>) request.get("replies"));
    try {
      if (request.get("classes") instanceof Map<?, ?> classes) programs.add(decode(classes));
      if (request.get("resources") instanceof Map<?, ?> resources) Resources.keep(resources);
      Terminal.connect(new Terminal.Bystander(), false);
      Chance.seed(((Number) request.get("seed")).longValue());
      Calls.beginProbe((List<?>) request.get("knownLoops"));
      Class<?> type = new Bundle(programs.get((Integer) request.get("program"))).load(className);
      Thread.currentThread().setContextClassLoader(type.getClassLoader());
      Object seen = run((String) request.get("probe"), type, request.get("input"));
      Channel.send(Channel.hashed(Json.object("status", "completed", "observations", seen)));
    } catch (ProbeStopped stopped) {
      Channel.send(stopped.toJson(null));
    } catch (OutOfMemoryError full) {
      Calls.stopForMemory();
    } catch (Throwable unforeseen) {
      var message = Json.message("java.notDriven", "name", className, "cause", unforeseen);
      Channel.send(new ProbeStopped(message).toJson(null));
    }
    Clock.pause();
  }

  private static Map<String, byte[]> decode(Map<?, ?> encoded) {
    Map<String, byte[]> classes = new HashMap<>();
    for (Map.Entry<?, ?> entry : encoded.entrySet()) {
      byte[] classFile = Base64.getDecoder().decode((String) entry.getValue());
      classes.put((String) entry.getKey(), Redirector.redirect(classFile));
    }
    return Guard.handIn(classes);
  }

  private static Object run(String probe, Class<?> type, Object input) throws Throwable {
    int dot = probe.lastIndexOf('.');
    Method method = Class.forName("referee.harness." + probe.substring(0, dot)).getMethod(
      probe.substring(dot + 1),
      Class.class,
      Object.class
    );
    try {
      return method.invoke(null, type, input);
    } catch (InvocationTargetException wrapper) {
      throw wrapper.getCause();
    }
  }
}
