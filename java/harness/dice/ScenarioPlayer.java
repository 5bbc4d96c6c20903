package referee.harness.dice;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import referee.harness.jvm.Calls;
import referee.harness.jvm.Json;
import referee.harness.jvm.ProbeStopped;
import referee.harness.reflect.Arguments;

/**
 * Makes the calls of src/grader/labs/dice/scenarioCheck.ts on a class that implements one of the
 * interfaces of Gradable. A call is a list of a method's name and its numbers.
 */
record ScenarioPlayer(Object game) {
  /** For each of the `scripts`, played on a new game, what each of its calls returned. */
  static Map<String, Object> play(Class<?> type, Map<?, ?> request) {
    List<Object> played = new ArrayList<>();
    for (Object script : (List<?>) request.get("scripts")) {
      ScenarioPlayer player = new ScenarioPlayer(Arguments.instance(type, 6, null));
      played.add(
        ((List<?>) script)
          .stream()
          .map(call -> player.call((List<?>) call))
          .toList()
      );
    }
    return Json.object("played", played);
  }

  /** False for a move that is turned down with an exception. */
  private Object call(List<?> call) {
    String name = (String) call.get(0);
    Class<?>[] parameters = new Class<?>[call.size() - 1];
    Arrays.fill(parameters, int.class);
    try {
      Method method = game.getClass().getMethod(name, parameters);
      method.setAccessible(true);
      return Calls.call(method, game, call.subList(1, call.size()).toArray());
    } catch (NoSuchMethodException absent) {
      String type = game.getClass().getSimpleName();
      throw new ProbeStopped(Json.message("java.notGradable", "name", type, "method", name));
    } catch (ProbeStopped thrown) {
      if (thrown.isRefusal() && List.of("guess", "roll", "hold").contains(name)) return false;
      throw thrown;
    }
  }
}
