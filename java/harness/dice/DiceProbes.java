package referee.harness.dice;

import java.util.List;
import java.util.Map;
import referee.harness.chance.Chance;
import referee.harness.jvm.Json;
import referee.harness.reflect.Absent;

/** Runs one experiment on a class of the dice lab. src/grader/labs/dice/classCheck.ts asks for it. */
public final class DiceProbes {

  private DiceProbes() {}

  public static Object run(Class<?> type, Object input) {
    Map<?, ?> request = (Map<?, ?>) input;
    // Only a sample of rolls answers for a seed of the student's own.
    if (!request.get("experiment").equals("samples")) Chance.dictate(draw -> null);
    try {
      return observe(type, request);
    } catch (Absent part) {
      return Json.object("absent", part.getMessage());
    }
  }

  private static Object observe(Class<?> type, Map<?, ?> request) {
    Substitutions mends = new Substitutions((Map<?, ?>) request.get("mends"));
    String experiment = (String) request.get("experiment");
    return switch (experiment) {
      case "sides" -> new DieExperiments(type).sides();
      case "roll" -> new DieExperiments(type).roll();
      case "samples" ->
          new DieExperiments(type)
              .samples((List<?>) request.get("sizes"), (Integer) request.get("count"));
      case "name" -> new PlayerExperiments(mends.player(type)).name();
      case "score" -> new PlayerExperiments(mends.player(type)).score();
      case "increaseScore" -> new PlayerExperiments(mends.player(type)).increaseScore();
      case "addDie" -> new PlayerDiceExperiments(mends.player(type)).addDie();
      case "rollDice" -> new PlayerDiceExperiments(mends.player(type)).rollDice();
      case "getDieValue" -> new PlayerDiceExperiments(mends.player(type)).getDieValue();
      case "takeTurn" -> new TakeTurnExperiment(mends.game(type), request).run();
      case "getWinners" ->
          new GetWinnersExperiment(mends.game(type)).run((List<?>) request.get("tables"));
      case "scenarios" ->
          new ScenarioPlayer(type, request.get("game").equals("pig"))
              .play((String) request.get("scripts"));
      default -> throw new IllegalArgumentException("There is no experiment " + experiment);
    };
  }
}
