package referee.harness.dice;

import java.util.Collections;
import java.util.List;
import referee.harness.jvm.Json;
import referee.harness.reflect.Lists;

/** What the dice in one of a player's variables showed, as `DiceHistory` in src/grader/labs/dice/faces.ts. */
record DiceHistory(List<List<Integer>> rolls, int diceCount, int rolledCount) implements Json.Value {
  /** From the faces by variable after each roll: one for each variable, those with the most dice rolled first. */
  static List<DiceHistory> allOf(List<List<List<Integer>>> series) {
    List<DiceHistory> histories = Lists.times(series.get(0).size(), variable ->
      of(Lists.map(series, faces -> variable < faces.size() ? faces.get(variable) : List.of()))
    );
    histories.sort((a, b) -> b.rolledCount - a.rolledCount);
    return histories;
  }

  private static DiceHistory of(List<List<Integer>> rolls) {
    int count = Collections.min(Lists.map(rolls, List::size));
    List<Boolean> changed = Lists.times(count, die ->
      Lists.any(rolls, faces -> !faces.get(die).equals(rolls.get(0).get(die)))
    );
    return new DiceHistory(rolls, count, Collections.frequency(changed, true));
  }

  static int sum(List<Integer> faces) {
    int sum = 0;
    for (int face : faces) sum += face;
    return sum;
  }

  @Override
  public Object toJson() {
    return Json.object("rolls", rolls, "diceCount", diceCount, "rolledCount", rolledCount);
  }
}
