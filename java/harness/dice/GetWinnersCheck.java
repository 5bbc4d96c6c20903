package referee.harness.dice;

import static referee.harness.dice.MultiplayerClass.NAMES;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import referee.harness.jvm.Guard;
import referee.harness.reflect.Fault;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/** getWinners must return every player with the highest score, once, and nobody else. */
public final class GetWinnersCheck {

  /**
   * The winner in each place, ties of every kind, and scores above 127, where == fails on an
   * Integer.
   */
  private static final List<List<Integer>> SCORES =
      List.of(
          List.of(9, 3, 5),
          List.of(3, 9, 5),
          List.of(3, 5, 9),
          List.of(7, 7, 2),
          List.of(2, 7, 7),
          List.of(7, 2, 7),
          List.of(4, 4, 4),
          List.of(2, 2, 9),
          List.of(8, 9),
          List.of(1, 1),
          List.of(1, 9, 3, 9, 5),
          List.of(300, 299, 300));

  private final MultiplayerClass game;

  public GetWinnersCheck(Class<?> type) {
    game = new MultiplayerClass(type);
  }

  public void run() {
    game.check(
        "getWinners",
        "ArrayList<Player> getWinners(ArrayList<Player> players)",
        method -> method.getReturnType() != void.class,
        method ->
            game.withAnyScore(score -> SCORES.forEach(scores -> check(method, score, scores))));
  }

  private void check(Method getWinners, Reading score, List<Integer> scores) {
    List<Object> table = new ArrayList<>();
    for (int points : scores) {
      Object player = game.players.create(NAMES.get(table.size()), 6);
      score.set(player, points);
      table.add(player);
    }
    List<Object> returned = Members.itemsOf(game.call(getWinners, table, null));
    if (returned == null)
      throw new Fault("getWinners must return a list of the winners, since several can tie.");

    int highest = Collections.max(scores);
    List<String> expected =
        IntStream.range(0, scores.size())
            .filter(i -> scores.get(i) == highest)
            .mapToObj(NAMES::get)
            .toList();
    List<String> actual = returned.stream().map(winner -> nameOf(winner, table)).sorted().toList();
    if (actual.equals(expected)) return;
    List<String> standing =
        IntStream.range(0, scores.size())
            .mapToObj(i -> NAMES.get(i) + " " + scores.get(i))
            .toList();
    throw new Fault(
        "With the scores "
            + String.join(", ", standing)
            + ", getWinners should return "
            + inWords(expected)
            + ", but it returns "
            + inWords(actual)
            + ".");
  }

  /** A winner may be given as the player, a copy of it or its name. */
  private static String nameOf(Object winner, List<Object> table) {
    for (int i = 0; i < table.size(); i++) {
      if (table.get(i) == winner) return NAMES.get(i);
    }
    List<Object> texts = new ArrayList<>(List.of(winner));
    Members.fields(winner.getClass()).forEach(field -> texts.add(Guard.read(field, winner)));
    return NAMES.stream().filter(texts::contains).findFirst().orElse("someone who did not play");
  }

  private static String inWords(List<String> names) {
    return names.isEmpty() ? "nobody" : String.join(" and ", names);
  }
}
