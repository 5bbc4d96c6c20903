package referee.harness.dice;

import static referee.harness.dice.MultiplayerClass.SETTING;
import static referee.harness.reflect.Arguments.NAMES;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import referee.harness.chance.Exits;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Calls;
import referee.harness.jvm.Json;
import referee.harness.jvm.ProbeStopped;
import referee.harness.jvm.Terminal;
import referee.harness.reflect.Lists;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;
import referee.harness.reflect.StudentClass;

/**
 * Tries the helpers of MultiplayerDiceGame, for takeTurnCheck.ts and getWinnersCheck.ts in src/grader/labs/dice. A
 * player may count this game's points apart from DiceGame's, so each variable that could be the score is used.
 */
final class MultiplayerExperiments {

  /** A player's scores at the start and after each round, and what the dice showed. */
  private record Seat(Object player, List<List<Integer>> scores, List<List<List<Integer>>> faces) {}

  private final Experiment experiment;
  private final MultiplayerClass game;
  private final PlayerClass players;

  /** The places in the student's code that have waited for input, and which of them did so last. */
  private final List<List<StackTraceElement>> questions = new ArrayList<>();
  private int lastQuestion;

  MultiplayerExperiments(Experiment experiment) {
    this.experiment = experiment;
    game = new MultiplayerClass(experiment);
    players = game.players;
  }

  Object takeTurn() {
    PlayerDice held = new PlayerDice(players);
    Json.Fields seen = Json.object("hasState", game.hasState());
    try {
      seen.putAll(game.tryOut("takeTurn", false, method -> play(method, held)));
    } catch (ProbeStopped thrown) {
      if (questions.isEmpty()) throw thrown;
      seen.put("stop", thrown.isException() ? thrown.toJson(null) : false);
    }
    return seen.with("questions", questions.size()).with("lastQuestion", lastQuestion);
  }

  private List<Object> play(Method takeTurn, PlayerDice held) {
    // For a game that keeps the number of dice as a setting, and may roll one die that often.
    boolean withSettings = experiment.get("withSettings");
    int sides = withSettings ? SETTING : 6;
    DiceGiver giver = new DiceGiver(held);
    List<Object> table = Lists.times(experiment.get("seats"), seat -> {
      Object player = giver.equipped(NAMES.get(seat), sides, SETTING);
      // The game may fill a list of its own, beside the one die that addDie sets.
      held.fill(player, sides, SETTING, true);
      return player;
    });
    if (withSettings) game.supplySettings(takeTurn, table);
    for (Object player : table) players.score().set(player, 0);

    boolean oneAtATime = !game.takesPlayers(takeTurn) && Members.takes(takeTurn, players.type);
    List<Seat> seats = Lists.map(table, player -> new Seat(player, new ArrayList<>(), new ArrayList<>()));
    for (Seat seat : seats) seat.scores.add(scoresOf(seat.player));
    for (int round = 0; round < experiment.<Integer>get("rounds"); round++) {
      for (Object player : oneAtATime ? table : Collections.singleton(null)) {
        Terminal.answering(this::answer, () -> game.call(takeTurn, table, player));
      }
      for (Seat seat : seats) {
        seat.faces.add(held.facesOf(seat.player));
        seat.scores.add(scoresOf(seat.player));
      }
    }
    return Lists.map(seats, seat -> Json.object("scores", seat.scores, "dice", DiceHistory.allOf(seat.faces)));
  }

  private List<Integer> scoresOf(Object player) {
    return Lists.map(players.scoreCandidates(), score -> score.of(player));
  }

  /** The `answers` go to the questions in the order in which those are first asked. Further ones get Enter. */
  private String answer() {
    // The answer may mean "quit", and then another is to be tried.
    Exits.trap(true);
    List<StackTraceElement> question = Lists.filter(List.of(new Throwable().getStackTrace()), Bundle::holds);
    if (!questions.contains(question)) questions.add(question);
    lastQuestion = questions.indexOf(question);
    List<String> answers = experiment.get("answers");
    return lastQuestion < answers.size() ? answers.get(lastQuestion) : "";
  }

  Object getWinners() {
    DiceGiver giver = players.dice == null ? null : new DiceGiver(new PlayerDice(players));
    List<List<Integer>> tables = experiment.get("tables");
    return game.tryOut("getWinners", true, method -> {
      List<Object> byVariable = new ArrayList<>();
      ProbeStopped first = null;
      for (Reading score : players.scoreCandidates()) {
        try {
          byVariable.add(Lists.map(tables, points -> winners(method, giver, score, points)));
        } catch (ProbeStopped thrown) {
          if (first == null) first = thrown;
        }
      }
      if (byVariable.isEmpty()) throw first;
      return byVariable;
    });
  }

  /** Their seats, or null if no list was returned. */
  private List<Integer> winners(Method getWinners, DiceGiver giver, Reading score, List<Integer> points) {
    List<Object> table = Lists.times(points.size(), seat -> {
      // With a die if it can have one, since getWinners may print the players.
      Object player = giver == null ? players.create(NAMES.get(seat), 6) : giver.equipped(NAMES.get(seat), 6, 1);
      score.set(player, points.get(seat));
      return player;
    });
    List<Object> returned = Lists.itemsOf(Terminal.typing("", () -> game.call(getWinners, table, null)));
    if (returned == null) return null;
    return Lists.times(Math.min(returned.size(), 2 * NAMES.size()), index -> seatOf(returned.get(index), table));
  }

  /** A winner may be given as the player, a copy of it or its name. -1 for anything else. */
  private static int seatOf(Object winner, List<Object> table) {
    for (int seat = 0; seat < table.size(); seat++) if (table.get(seat) == winner) return seat;
    for (Field field : StudentClass.fieldsOf(winner)) {
      if (!(Calls.read(field, winner) instanceof String name)) continue;
      for (String each : NAMES) if (each.equalsIgnoreCase(name)) return NAMES.indexOf(each);
    }
    return NAMES.indexOf(winner);
  }
}
