package referee.harness.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the dice in one of a player's variables showed, after each of a series of rolls. */
final class DiceHistory {

  private final List<List<Integer>> rolls = new ArrayList<>();

  /**
   * Adds what the player's dice show now to `histories`, which has one entry for each group of
   * dice.
   */
  static void observe(List<DiceHistory> histories, PlayerDice held, Object player) {
    List<List<Object>> groups = held.groupsOf(player);
    if (histories.isEmpty()) groups.forEach(group -> histories.add(new DiceHistory()));
    for (int i = 0; i < histories.size(); i++) {
      histories.get(i).rolls.add(i < groups.size() ? held.valuesOf(groups.get(i)) : List.of());
    }
  }

  int diceCount() {
    return rolls.stream().mapToInt(List::size).min().orElse(0);
  }

  /** How many of the dice ever changed their value. */
  int rolledCount() {
    return (int)
        IntStream.range(0, diceCount())
            .filter(die -> valuesOfDie(die).stream().distinct().count() > 1)
            .count();
  }

  boolean allRolled() {
    return diceCount() > 0 && rolledCount() == diceCount();
  }

  List<Integer> valuesOfDie(int die) {
    return rolls.stream().map(values -> values.get(die)).toList();
  }

  List<Integer> sums() {
    return rolls.stream().map(values -> values.stream().mapToInt(Integer::intValue).sum()).toList();
  }

  /** The first roll whose sum is not the number given for it, or -1. */
  int firstMismatch(List<Integer> numbers) {
    List<Integer> sums = sums();
    return IntStream.range(0, sums.size())
        .filter(i -> !sums.get(i).equals(numbers.get(i)))
        .findFirst()
        .orElse(-1);
  }

  /** Such as "4" or "4 + 2 = 6". */
  String describe(int roll) {
    List<Integer> values = rolls.get(roll);
    String terms = values.stream().map(String::valueOf).collect(Collectors.joining(" + "));
    return values.size() == 1 ? terms : terms + " = " + sums().get(roll);
  }
}
