package referee.harness.dice;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import referee.harness.jvm.Guard;
import referee.harness.jvm.Results;
import referee.harness.reflect.Fault;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/**
 * The handout's requirements on a Player's die. A player may collect dice or replace the one it
 * has.
 */
public final class PlayerDiceChecks {

  private final PlayerClass players;
  private PlayerDice held;

  public PlayerDiceChecks(Class<?> type) {
    players = new PlayerClass(type);
  }

  public void addsDie() {
    held = new PlayerDice(players);
    Method addDie = held.addDieMethod();
    Members.noteIfUnlike(addDie, "addDie", 1);
    List<Reading> sidesReadings = held.dice.sidesReadings();
    for (int sides : new int[] {4, 12}) {
      Object other = players.create("Bartek", sides);
      List<Object> added = held.add(players.create("Alva", sides), sides);
      if (held.allOf(other).stream().anyMatch(die -> die == added.get(0))) {
        throw new Fault(
            "Giving one player a die gave it to another as well. The die must not be static.");
      }
      // The number may also be taken for how many dice to add.
      if (added.size() == sides) continue;
      if (added.stream().anyMatch(die -> die != added.get(0))) {
        throw new Fault(
            Guard.describe(addDie) + " must add one die, but it added " + added.size() + ".");
      }
      if (addDie.getParameterCount() == 0 || sidesReadings.isEmpty()) continue;
      if (sidesReadings.stream().noneMatch(reading -> reading.of(added.get(0)) == sides)) {
        throw new Fault(
            Guard.describe(addDie)
                + " was asked for a die with "
                + sides
                + " sides, but the player got one with "
                + sidesReadings.get(0).of(added.get(0))
                + ".");
      }
    }
  }

  public void rollsDice() {
    prepare();
    Method rollDice = rollDiceMethod();
    Members.noteIfUnlike(rollDice, "rollDice", 0);
    List<DiceHistory> histories = watch(rollDice, 3, null, null);
    if (histories.stream().anyMatch(DiceHistory::allRolled)) return;
    if (Members.firstThat(Members.methods(players.type), method -> rollsAll(method, 3)) != null)
      return;
    DiceHistory best = mostRolled(histories);
    throw new Fault(
        Guard.describe(rollDice)
            + " rolls only "
            + best.rolledCount()
            + " of the player's "
            + best.diceCount()
            + " dice.");
  }

  public void givesDieValue() {
    prepare();
    Method rollDice = Fault.elsewhere(this::rollDiceMethod);
    Method getter =
        Members.find(
            players.type,
            "getDieValue",
            method -> Members.isNumber(method.getReturnType()),
            method ->
                method.getParameterCount() == 0
                    && !method.equals(rollDice)
                    && givesSum(rollDice, method));
    if (getter == null) {
      throw new Fault(
          players.type.getSimpleName()
              + " needs a method getDieValue() that returns the die's value as an int.");
    }
    Members.noteIfUnlike(getter, "getDieValue", 0);
    for (int diceCount : new int[] {1, 3}) {
      List<Integer> answers = new ArrayList<>();
      DiceHistory history = mostRolled(watch(rollDice, diceCount, getter, answers));
      int wrong = history.firstMismatch(answers);
      if (wrong < 0) continue;
      if (IntStream.range(0, history.diceCount())
          .noneMatch(die -> history.valuesOfDie(die).equals(answers))) {
        throw new Fault(
            "After rollDice() the player's "
                + (history.diceCount() == 1 ? "die" : "dice")
                + " showed "
                + history.describe(wrong)
                + ", but "
                + Guard.describe(getter)
                + " returned "
                + answers.get(wrong)
                + ".");
      }
      Results.note(
          "With several dice, "
              + Guard.describe(getter)
              + " returns the value of one of them, not their sum.");
    }
  }

  private void prepare() {
    held = Fault.elsewhere(() -> new PlayerDice(players));
    Fault.elsewhere(held.dice::ownValue);
    Fault.elsewhere(() -> held.equipped("Alva", 6, 1));
  }

  private Method rollDiceMethod() {
    Method rollDice =
        Members.find(players.type, "rollDice", any -> true, method -> rollsAll(method, 1));
    if (rollDice == null)
      throw new Fault(
          players.type.getSimpleName() + " needs a method rollDice() that rolls the player's die.");
    if (mostRolled(watch(rollDice, 1, null, null)).rolledCount() == 0) {
      throw new Fault(
          Guard.describe(rollDice)
              + " must roll the player's own die, but its value never changed in "
              + DieClass.TRIAL_ROLLS
              + " calls.");
    }
    return rollDice;
  }

  private boolean rollsAll(Method method, int diceCount) {
    return (method.getParameterCount() == 0
        && watch(method, diceCount, null, null).stream().anyMatch(DiceHistory::allRolled));
  }

  private boolean givesSum(Method rollDice, Method getter) {
    List<Integer> answers = new ArrayList<>();
    return mostRolled(watch(rollDice, 1, getter, answers)).firstMismatch(answers) < 0;
  }

  /**
   * Rolls again and again. If there is a getter, its answer after each roll is added to `answers`.
   */
  private List<DiceHistory> watch(
      Method rollDice, int diceCount, Method getter, List<Integer> answers) {
    Object player = held.equipped("Alva", 6, diceCount);
    List<DiceHistory> histories = new ArrayList<>();
    for (int i = 0; i < DieClass.TRIAL_ROLLS; i++) {
      held.call(rollDice, player);
      DiceHistory.observe(histories, held, player);
      if (getter != null)
        answers.add(held.call(getter, player) instanceof Number number ? number.intValue() : 0);
    }
    return histories;
  }

  private static DiceHistory mostRolled(List<DiceHistory> histories) {
    return histories.stream()
        .max(Comparator.comparingInt(DiceHistory::rolledCount))
        .orElseGet(DiceHistory::new);
  }
}
