package referee.harness.dice;

import java.lang.reflect.InvocationTargetException;
import java.util.Map;
import referee.harness.chance.Chance;
import referee.harness.jvm.Json;
import referee.harness.reflect.Absent;

/** What src/grader/labs/dice/classCheck.ts wants to see of a class of the dice lab. */
public record Experiment(Class<?> type, Map<?, ?> input) {
  /** The input names a class of this package, which is made from the Experiment, and its method that observes. */
  public static Object run(Class<?> type, Object input) throws Throwable {
    Experiment experiment = new Experiment(type, (Map<?, ?>) input);
    Class<?> group = Class.forName("referee.harness.dice." + experiment.get("experiments"));
    // Under a seed of its own a die may never change, which would hide where it keeps its value.
    Chance.ignoreOwnSeeds();
    try {
      Object observer = group.getDeclaredConstructor(Experiment.class).newInstance(experiment);
      return group.getDeclaredMethod(experiment.get("part")).invoke(observer);
    } catch (InvocationTargetException wrapper) {
      if (wrapper.getCause() instanceof Absent absent) return Json.object("absent", absent.message);
      throw wrapper.getCause();
    }
  }

  @SuppressWarnings("unchecked")
  <T> T get(String key) {
    return (T) input.get(key);
  }

  Substitutions substitutions() {
    return new Substitutions(get("substitutions"));
  }
}
