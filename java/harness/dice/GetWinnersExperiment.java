package referee.harness.dice;

import static referee.harness.dice.MultiplayerClass.NAMES;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import referee.harness.jvm.Calls;
import referee.harness.jvm.ProbeStopped;
import referee.harness.jvm.Terminal;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/** Asks getWinners about tables of scores, for src/grader/labs/dice/getWinnersCheck.ts. */
final class GetWinnersExperiment {

  private final MultiplayerClass game;
  private final DiceGiver giver;
  private final List<?> tables;

  GetWinnersExperiment(MultiplayerClass game, Map<?, ?> request) {
    this.game = game;
    tables = (List<?>) request.get("tables");
    giver = game.players.dice == null ? null : new DiceGiver(new PlayerDice(game.players));
  }

  Map<String, Object> run() {
    return game.tryOut("getWinners", true, this::withEachScore);
  }

  /** A player may count this game's points apart from DiceGame's, so each variable is tried. */
  private List<Object> withEachScore(Method getWinners) {
    List<Object> byVariable = new ArrayList<>();
    ProbeStopped first = null;
    for (Reading score : game.players.scoreCandidates()) {
      try {
        byVariable.add(
          tables
            .stream()
            .map(each -> winners(getWinners, score, (List<?>) each))
            .toList()
        );
      } catch (ProbeStopped thrown) {
        if (first == null) first = thrown;
      }
    }
    if (byVariable.isEmpty()) throw first;
    return byVariable;
  }

  /** Their seats, or null if no list was returned. */
  private List<Integer> winners(Method getWinners, Reading score, List<?> scores) {
    List<Object> table = new ArrayList<>();
    for (Object points : scores) {
      Object player = create(NAMES.get(table.size()));
      score.set(player, (Integer) points);
      table.add(player);
    }
    List<Object> returned = Members.itemsOf(Terminal.typing("", () -> game.call(getWinners, table, null)));
    if (returned == null) return null;
    return returned
      .stream()
      .limit(2 * NAMES.size())
      .map(each -> seatOf(each, table))
      .toList();
  }

  /** With a die if it can have one, since getWinners may print the players. */
  private Object create(String name) {
    return giver == null ? game.players.create(name, 6) : giver.equipped(name, 6, 1);
  }

  /** A winner may be given as the player, a copy of it or its name. -1 for anything else. */
  private static int seatOf(Object winner, List<Object> table) {
    for (int i = 0; i < table.size(); i++) {
      if (table.get(i) == winner) return i;
    }
    for (Field field : Members.fields(winner.getClass())) {
      if (!(Calls.read(field, winner) instanceof String name)) continue;
      for (int seat = 0; seat < NAMES.size(); seat++) {
        if (NAMES.get(seat).equalsIgnoreCase(name)) return seat;
      }
    }
    return NAMES.indexOf(winner);
  }
}
