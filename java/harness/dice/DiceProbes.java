package referee.harness.dice;

import java.util.Map;
import referee.harness.chance.Chance;
import referee.harness.jvm.Json;
import referee.harness.reflect.Absent;

/** Runs one experiment on a class of the dice lab, for src/grader/labs/dice/classCheck.ts. */
public final class DiceProbes {

  private DiceProbes() {}

  public static Object run(Class<?> type, Object input) {
    Map<?, ?> request = (Map<?, ?>) input;
    Substitutions faulty = new Substitutions((Map<?, ?>) request.get("substitutions"));
    // Under a seed of its own a die may never change, which would hide where it keeps its value.
    Chance.ignoreOwnSeeds();
    try {
      return switch ((String) request.get("experiment")) {
        case "sides" -> new DieExperiments(type).sides();
        case "roll" -> new DieExperiments(type).roll();
        case "samples" -> new DieExperiments(type).samples(request);
        case "name" -> new PlayerExperiments(faulty.player(type)).name();
        case "score" -> new PlayerExperiments(faulty.player(type)).score();
        case "increaseScore" -> new PlayerExperiments(faulty.player(type)).increaseScore();
        case "addDie" -> new PlayerDiceExperiments(faulty.player(type)).addDie();
        case "rollDice" -> new PlayerDiceExperiments(faulty.player(type)).rollDice();
        case "getDieValue" -> new PlayerDiceExperiments(faulty.player(type)).getDieValue();
        case "takeTurn" -> new TakeTurnExperiment(faulty.game(type), request).run();
        case "getWinners" -> new GetWinnersExperiment(faulty.game(type), request).run();
        case "scenarios" -> ScenarioPlayer.play(type, request);
        default -> throw new IllegalArgumentException("experiment");
      };
    } catch (Absent part) {
      return Json.object("absent", part.getMessage());
    }
  }
}
