package referee.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import referee.harness.dice.DieChecks;
import referee.harness.dice.GetWinnersCheck;
import referee.harness.dice.PlayerChecks;
import referee.harness.dice.PlayerDiceChecks;
import referee.harness.dice.ScenarioPlayer;
import referee.harness.dice.TakeTurnCheck;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Guard;
import referee.harness.jvm.Obstacle;
import referee.harness.jvm.Results;
import referee.harness.reflect.Fault;
import referee.harness.turtles.TurtleRecorder;

/**
 * Runs the checks of one hand-in. Arguments: the job file, the results file and the seconds that
 * one call may take.
 *
 * <p>The job's first line names a method known to loop, or is empty. Each further line is a check:
 * its name, the bundle, the student's class and the check's input, separated by tabs.
 */
final class Runner {

  private Runner() {}

  public static void main(String[] args) throws IOException {
    List<String> job = Files.readAllLines(Path.of(args[0]));
    Results.open(args[1]);
    Guard.install(Integer.parseInt(args[2]), job.get(0));
    for (String line : job.subList(1, job.size())) {
      String[] words = line.split("\t", -1);
      Guard.beginCheck();
      try {
        Results.completed(
            run(words[0], new Bundle(Path.of(words[1])).loadClass(words[2]), words[3]));
      } catch (Fault fault) {
        Results.failed(fault.getMessage());
      } catch (Obstacle obstacle) {
        Results.blocked(obstacle.getMessage());
      } catch (OutOfMemoryError full) {
        Guard.stopForMemory(full);
      } catch (Exception | Error unforeseen) {
        Results.blocked("The grader could not drive " + words[2] + ": " + unforeseen);
      }
    }
    Results.end();
  }

  /**
   * Returns what was observed if the verdict is the checker's to give, and null if the check has
   * passed.
   */
  private static Object run(String check, Class<?> type, String input) {
    switch (check) {
      case "die-rolls":
        return new DieChecks(type).sampleRolls(input);
      case "diceGame-scenarios":
        return new ScenarioPlayer(type, false).play(input);
      case "pig-scenarios":
        return new ScenarioPlayer(type, true).play(input);
      case "turtle-races":
        return new TurtleRecorder(type).recordRaces();
      default:
        judge(check, type);
        return null;
    }
  }

  private static void judge(String check, Class<?> type) {
    switch (check) {
      case "die-sides" -> new DieChecks(type).keepsSides();
      case "die-roll" -> new DieChecks(type).storesRoll();
      case "player-name" -> new PlayerChecks(type).keepsName();
      case "player-score" -> new PlayerChecks(type).keepsScore();
      case "player-increase-score" -> new PlayerChecks(type).increasesScore();
      case "player-add-die" -> new PlayerDiceChecks(type).addsDie();
      case "player-roll-dice" -> new PlayerDiceChecks(type).rollsDice();
      case "player-die-value" -> new PlayerDiceChecks(type).givesDieValue();
      case "take-turn" -> new TakeTurnCheck(type).run();
      case "get-winners" -> new GetWinnersCheck(type).run();
      default -> throw new IllegalArgumentException("There is no check " + check);
    }
  }
}
