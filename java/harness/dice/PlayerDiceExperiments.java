package referee.harness.dice;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import referee.harness.jvm.Json;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/** Tries a Player's dice, for src/grader/labs/dice/playerDiceChecks.ts. */
final class PlayerDiceExperiments {

  private final PlayerClass players;
  private final PlayerDice held;
  private final DiceGiver giver;

  PlayerDiceExperiments(PlayerClass players) {
    this.players = players;
    held = new PlayerDice(players);
    giver = new DiceGiver(held);
  }

  Map<String, Object> addDie() {
    Method addDie = giver.method();
    // Finding these makes dice, which would change sides that are static.
    List<Reading> readings = held.dice.sidesReadings();
    List<Object> trials = new ArrayList<>();
    for (int sides : new int[] { 4, 6 }) {
      Object other = players.create("Bartek", sides);
      List<Object> added = giver.add(players.create("Alva", sides), sides);
      Object die = added.isEmpty() ? null : added.get(0);
      List<Integer> sidesRead = new ArrayList<>();
      if (die != null) for (Reading each : readings) sidesRead.add(each.of(die));
      boolean shared = Members.isAmong(die, held.allOf(other));
      trials.add(Json.object("sides", sides, "added", added.size(), "sidesRead", sidesRead, "shared", shared));
    }
    return Json.object("method", addDie, "trials", trials, "suppliedSides", giver.suppliedSides);
  }

  Map<String, Object> rollDice() {
    Method rollDice = rollDiceMethod();
    // A player may have rollDice for DiceGame's one die, and another method for several.
    Method forSeveral = rollsAll(rollDice, 3)
      ? null
      : Members.firstThat(Members.methods(players.type), each -> each.getParameterCount() == 0 && rollsAll(each, 3));
    return observe(rollDice, watch(rollDice, 1, null), watch(forSeveral != null ? forSeveral : rollDice, 3, null));
  }

  Map<String, Object> getDieValue() {
    Method rollDice = players.faulty.has("rollDice") ? null : rollDiceMethod();
    Predicate<Method> givesValue = each ->
      each.getParameterCount() == 0 && !each.equals(rollDice) && followsTheDie(rollDice, each);
    Method getter = Members.find(players.type, "getDieValue", "get.*dic?e.*val.*", givesValue);
    if (!Members.isNumber(getter.getReturnType())) throw new Absent("getDieValue");
    List<Rolled> withOne = watch(rollDice, 1, getter);
    return observe(getter, withOne, watch(rollDice, 3, getter)).with("isShared", followsOthers(rollDice, getter));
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

  private Json.Fields observe(Method method, List<Rolled> withOne, List<Rolled> withSeveral) {
    return Json.object("method", method)
      .with("takesDice", held.takesDice(method))
      .with("withOne", withOne)
      .with("withSeveral", withSeveral);
  }

  private Method rollDiceMethod() {
    // A constructor that throws must be reported as that, and not as a missing method.
    giver.equipped("Alva", 6, 1);
    Predicate<Method> rolls = each -> each.getParameterCount() == 0 && rollsAll(each, 1);
    return Members.find(players.type, "rollDice", "roll(dic?es?|all)?", rolls);
  }

  /** Whether every die in one of the player's variables changes. */
  private boolean rollsAll(Method method, int diceCount) {
    List<Rolled> rolls = watch(method, diceCount, null);
    List<List<Integer>> first = rolls.get(0).faces;
    if (rolls.stream().anyMatch(each -> !each.counts().equals(rolls.get(0).counts()))) return false;
    for (int variable = 0; variable < first.size(); variable++) {
      Set<Integer> changed = new HashSet<>();
      for (Rolled rolled : rolls) {
        for (int die = 0; die < first.get(variable).size(); die++) {
          if (!rolled.faces.get(variable).get(die).equals(first.get(variable).get(die))) changed.add(die);
        }
      }
      if (changed.size() == first.get(variable).size()) return true;
    }
    return false;
  }

  private boolean followsTheDie(Method rollDice, Method getter) {
    if (!Members.isNumber(getter.getReturnType())) return false;
    List<Rolled> rolls = watch(rollDice, 1, getter);
    return rolls.stream().map(Rolled::answer).distinct().count() > 1 && rolls.stream().allMatch(Rolled::isAnswerASum);
  }

  /** The faces by variable after a roll, the getter's answer, and whether asking changed them. */
  private record Rolled(List<List<Integer>> faces, int answer, boolean rolledAgain) implements Json.Value {
    List<Integer> counts() {
      return faces.stream().map(List::size).toList();
    }

    boolean isAnswerASum() {
      return faces.stream().anyMatch(group -> ReferenceMethods.sum(group) == answer);
    }

    @Override
    public Object toJson() {
      return Json.object("faces", faces, "answer", answer, "rolledAgain", rolledAgain);
    }
  }

  /** `rollDice` and `getter` may be null. */
  private List<Rolled> watch(Method rollDice, int diceCount, Method getter) {
    Object player = giver.equipped("Alva", 6, diceCount);
    List<Rolled> rolls = new ArrayList<>();
    while (rolls.size() < DieClass.TRIAL_ROLLS) {
      roll(rollDice, player);
      List<List<Integer>> faces = held.facesOf(player);
      int answer = getter == null ? 0 : Reading.intOf(held.call(getter, player));
      rolls.add(new Rolled(faces, answer, getter != null && !faces.equals(held.facesOf(player))));
    }
    return rolls;
  }
}
