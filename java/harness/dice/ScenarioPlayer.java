package referee.harness.dice;

import java.lang.reflect.Method;
import java.util.Collections;
import java.util.List;
import referee.harness.jvm.Calls;
import referee.harness.jvm.Json;
import referee.harness.jvm.ProbeStopped;
import referee.harness.reflect.Arguments;
import referee.harness.reflect.Lists;
import referee.harness.reflect.StudentClass;

/**
 * Makes the calls of src/grader/labs/dice/scenarioCheck.ts on a class that implements one of the
 * interfaces of Gradable. A call is a list of a method's name and its numbers.
 */
record ScenarioPlayer(Experiment experiment) {
  /** For each of the `scripts`, played on a new game, what each of its calls returned. */
  Object scenarios() {
    return Lists.map(experiment.<List<List<List<?>>>>get("scripts"), script -> {
      Object game = Arguments.call(StudentClass.of(experiment.type()).constructors.get(0), null, 6);
      return Lists.map(script, call -> call(game, (String) call.get(0), call.subList(1, call.size())));
    });
  }

  /** False for a move that is turned down with an exception. */
  private static Object call(Object game, String name, List<?> numbers) {
    try {
      Method method = game
        .getClass()
        .getMethod(name, Collections.nCopies(numbers.size(), int.class).toArray(Class<?>[]::new));
      method.setAccessible(true);
      return Calls.call(method, game, numbers.toArray());
    } catch (NoSuchMethodException absent) {
      throw new ProbeStopped(Json.message("java.notGradable", "name", game.getClass().getSimpleName(), "method", name));
    } catch (ProbeStopped thrown) {
      if (thrown.isRefusal() && List.of("guess", "roll", "hold").contains(name)) return false;
      throw thrown;
    }
  }
}
