package referee.harness.dice;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import referee.harness.jvm.Json;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Lists;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/** Tries a Player's dice, for src/grader/labs/dice/playerDiceChecks.ts. */
final class PlayerDiceExperiments {

  /** A player's dice through a series of rolls, the getter's answer to each, and whether asking changed a die. */
  private record Series(List<DiceHistory> dice, List<Integer> answers, boolean rolledAgain) implements Json.Value {
    @Override
    public Object toJson() {
      return Json.object("dice", dice, "answers", answers, "rolledAgain", rolledAgain);
    }
  }

  private final PlayerClass players;
  private final PlayerDice held;
  private final DiceGiver giver;

  PlayerDiceExperiments(Experiment experiment) {
    players = experiment.substitutions().player(experiment.type());
    held = new PlayerDice(players);
    giver = new DiceGiver(held);
  }

  Object addDie() {
    Method addDie = giver.method();
    // Finding these makes dice, which would change sides that are static.
    List<Reading> readings = players.dice.sidesReadings();
    List<Object> trials = Lists.map(List.of(4, 6), sides -> {
      Object other = players.create("Bartek", sides);
      List<Object> added = giver.add(players.create("Alva", sides), sides);
      Object die = added.isEmpty() ? null : added.get(0);
      List<Integer> sidesRead = die == null ? List.of() : Lists.map(readings, each -> each.of(die));
      boolean shared = Lists.isAmong(die, held.allOf(other));
      return Json.object("sides", sides, "added", added.size(), "sidesRead", sidesRead, "shared", shared);
    });
    return Json.object("method", addDie, "trials", trials, "suppliedSides", giver.suppliedSides);
  }

  Object rollDice() {
    Method rollDice = rollDiceMethod();
    // A player may have rollDice for DiceGame's one die, and another method for several.
    Predicate<Method> rollsSeveral = each -> each.getParameterCount() == 0 && rollsAll(each, 3);
    Method forSeveral = rollsAll(rollDice, 3) ? null : Lists.firstThat(players.methods, rollsSeveral);
    return observe(rollDice, watch(rollDice, 1, null), watch(forSeveral != null ? forSeveral : rollDice, 3, null));
  }

  Object getDieValue() {
    Method rollDice = players.faulty.has("rollDice") ? null : rollDiceMethod();
    Predicate<Method> givesValue = each ->
      each.getParameterCount() == 0 && !each.equals(rollDice) && followsTheDie(rollDice, each);
    Method getter = players.find("getDieValue", "get.*dic?e.*val.*", "player.needsGetDieValue", givesValue);
    if (!Members.isNumber(getter.getReturnType())) throw new Absent("player.needsGetDieValue");
    Json.Fields seen = observe(getter, watch(rollDice, 1, getter), watch(rollDice, 3, getter));
    return seen.with("isShared", followsOthers(rollDice, getter));
  }

  /** Whether another player's rolls change the getter's answer, though not this player's dice. */
  private boolean followsOthers(Method rollDice, Method getter) {
    Object other = giver.equipped("Bartek", 6, 1);
    Object player = giver.equipped("Alva", 6, 1);
    roll(rollDice, player);
    Object faces = held.facesOf(player);
    Object answer = held.call(getter, player);
    for (int i = 0; i < DieClass.TRIAL_ROLLS; i++) {
      roll(rollDice, other);
      if (faces.equals(held.facesOf(player)) && !Objects.equals(answer, held.call(getter, player))) return true;
    }
    return false;
  }

  /** Without a `rollDice` that works, the dice are rolled one by one. */
  private void roll(Method rollDice, Object player) {
    if (rollDice != null) held.call(rollDice, player);
    else held.rollEach(player);
  }

  private Json.Fields observe(Method method, Series withOne, Series withSeveral) {
    boolean takesDice = Members.classesIn(method.getGenericParameterTypes()).contains(players.dice.type);
    return Json.object("method", method, "takesDice", takesDice, "withOne", withOne, "withSeveral", withSeveral);
  }

  private Method rollDiceMethod() {
    // A constructor that throws must be reported as that, and not as a missing method.
    giver.equipped("Alva", 6, 1);
    Predicate<Method> rolls = each -> each.getParameterCount() == 0 && rollsAll(each, 1);
    return players.find("rollDice", "roll(dic?es?|all)?", "player.needsRollDice", rolls);
  }

  /** Whether every die in one of the player's variables changes, and none is added to it or taken away. */
  private boolean rollsAll(Method method, int diceCount) {
    List<DiceHistory> dice = watch(method, diceCount, null).dice;
    if (Lists.any(dice, each -> Lists.any(each.rolls(), faces -> faces.size() != each.diceCount()))) return false;
    return Lists.any(dice, each -> each.rolledCount() == each.diceCount());
  }

  private boolean followsTheDie(Method rollDice, Method getter) {
    if (!Members.isNumber(getter.getReturnType())) return false;
    Series series = watch(rollDice, 1, getter);
    boolean varies = Set.copyOf(series.answers).size() > 1;
    return varies && Lists.any(series.dice, each -> Lists.map(each.rolls(), DiceHistory::sum).equals(series.answers));
  }

  /** `rollDice` and `getter` may be null. */
  private Series watch(Method rollDice, int diceCount, Method getter) {
    Object player = giver.equipped("Alva", 6, diceCount);
    List<List<List<Integer>>> faces = new ArrayList<>();
    List<Integer> answers = new ArrayList<>();
    boolean rolledAgain = false;
    for (int i = 0; i < DieClass.TRIAL_ROLLS; i++) {
      roll(rollDice, player);
      faces.add(held.facesOf(player));
      answers.add(getter == null ? 0 : Reading.intOf(held.call(getter, player)));
      rolledAgain |= getter != null && !faces.get(i).equals(held.facesOf(player));
    }
    return new Series(DiceHistory.allOf(faces), answers, rolledAgain);
  }
}
