package referee.harness.dice;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import referee.harness.jvm.Calls;
import referee.harness.jvm.Json;
import referee.harness.jvm.ProbeStopped;
import referee.harness.reflect.Arguments;

/**
 * Plays scripts on a class that implements one of the interfaces of Gradable. The checker judges
 * the record.
 */
final class ScenarioPlayer {

  private final Class<?> type;
  private final boolean isPig;
  private Object game;

  ScenarioPlayer(Class<?> type, boolean isPig) {
    this.type = type;
    this.isPig = isPig;
  }

  /**
   * Scripts are separated by semicolons, and each is a list of calls such as "start 2,roll 6,hold".
   */
  Map<String, Object> play(String scripts) {
    List<Object> played = new ArrayList<>();
    for (String script : scripts.split(";")) played.add(playScript(script.split(",")));
    return Json.object("played", played);
  }

  private List<Map<String, Object>> playScript(String[] calls) {
    game = Arguments.instance(type, 6, parameter -> null);
    call(calls[0]);
    List<Map<String, Object>> steps = new ArrayList<>();
    for (int i = 1; i < calls.length; i++) {
      boolean allowed = isAllowed(calls[i]);
      Map<String, Object> state =
          isPig ? pigState(Integer.parseInt(calls[0].split(" ")[1])) : guessingState();
      steps.add(Json.object("allowed", allowed, "state", state));
    }
    return steps;
  }

  private boolean isAllowed(String action) {
    try {
      return !Boolean.FALSE.equals(call(action));
    } catch (ProbeStopped thrown) {
      if (thrown.isRefusal()) return false;
      throw thrown;
    }
  }

  private Map<String, Object> guessingState() {
    return Json.object("scores", List.of(call("score")), "finished", call("isOver"));
  }

  private Map<String, Object> pigState(int playerCount) {
    int winner = (Integer) call("winner");
    return Json.object(
        "scores",
        IntStream.range(0, playerCount).mapToObj(player -> call("score " + player)).toList(),
        "pot",
        call("pot"),
        "currentPlayerId",
        call("currentPlayer"),
        "finished",
        winner >= 0,
        "winnerIds",
        winner >= 0 ? List.of(winner) : List.of());
  }

  private Object call(String call) {
    String[] words = call.split(" ");
    Object[] arguments = Arrays.stream(words).skip(1).map(Integer::valueOf).toArray();
    Class<?>[] parameters = new Class<?>[arguments.length];
    Arrays.fill(parameters, int.class);
    try {
      Method method = type.getMethod(words[0], parameters);
      method.setAccessible(true);
      return Calls.call(method, game, arguments);
    } catch (NoSuchMethodException absent) {
      throw new ProbeStopped(
          Json.message("java.notGradable", "name", type.getSimpleName(), "method", words[0]));
    }
  }
}
