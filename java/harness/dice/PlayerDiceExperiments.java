package referee.harness.dice;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    List<Reading> sidesReadings = held.dice.sidesReadings();
    List<Object> trials = new ArrayList<>();
    for (int sides : new int[] {4, 6}) {
      Object other = players.create("Bartek", sides);
      List<Object> added = giver.add(players.create("Alva", sides), sides);
      List<Integer> sidesRead = new ArrayList<>();
      if (!added.isEmpty()) {
        for (Reading reading : sidesReadings) sidesRead.add(reading.of(added.get(0)));
      }
      boolean shared = !added.isEmpty() && Members.isAmong(added.get(0), held.allOf(other));
      trials.add(
          Json.object(
              "sides", sides, "added", added.size(), "sidesRead", sidesRead, "shared", shared));
    }
    return Json.object(
        "method", Members.toJson(addDie), "trials", trials, "suppliedSides", giver.suppliedSides);
  }

  Map<String, Object> rollDice() {
    Method rollDice = rollDiceMethod();
    // A player may have rollDice for DiceGame's one die, and another method for several.
    Method forSeveral = rollsAll(rollDice, 3) ? null : firstThatRollsAll(3);
    return Json.object(
        "method", Members.toJson(rollDice),
        "withOne", watch(rollDice, 1, null),
        "withSeveral", watch(forSeveral != null ? forSeveral : rollDice, 3, null));
  }

  Map<String, Object> getDieValue() {
    Method rollDice = players.mends.has("rollDice") ? null : rollDiceMethod();
    Method getter =
        Members.find(
            players.type,
            "getDieValue",
            method ->
                method.getParameterCount() == 0
                    && !method.equals(rollDice)
                    && followsTheDie(rollDice, method));
    if (!Members.isNumber(getter.getReturnType())) throw new Absent("getDieValue");
    return Json.object(
        "method", Members.toJson(getter),
        "withOne", watch(rollDice, 1, getter),
        "withSeveral", watch(rollDice, 3, getter));
  }

  private Method rollDiceMethod() {
    // A constructor that throws must be reported as that, and not as a missing method.
    giver.equipped("Alva", 6, 1);
    return Members.find(
        players.type, "rollDice", method -> method.getParameterCount() == 0 && rollsAll(method, 1));
  }

  private Method firstThatRollsAll(int diceCount) {
    return Members.firstThat(
        Members.methods(players.type),
        method -> method.getParameterCount() == 0 && rollsAll(method, diceCount));
  }

  /** Whether every die in one of the player's variables changes. */
  private boolean rollsAll(Method method, int diceCount) {
    Object player = giver.equipped("Alva", 6, diceCount);
    held.call(method, player);
    List<List<Integer>> first = held.facesOf(player);
    List<Set<Integer>> changed = new ArrayList<>();
    for (int i = 0; i < DieClass.TRIAL_ROLLS; i++) {
      held.call(method, player);
      List<List<Integer>> now = held.facesOf(player);
      for (int group = 0; group < Math.min(first.size(), now.size()); group++) {
        if (changed.size() == group) changed.add(new HashSet<>());
        List<Integer> faces = now.get(group);
        if (faces.size() != first.get(group).size()) return false;
        for (int die = 0; die < faces.size(); die++) {
          if (!faces.get(die).equals(first.get(group).get(die))) changed.get(group).add(die);
        }
        if (changed.get(group).size() == faces.size()) return true;
      }
    }
    return false;
  }

  private boolean followsTheDie(Method rollDice, Method getter) {
    if (!Members.isNumber(getter.getReturnType())) return false;
    Object player = giver.equipped("Alva", 6, 1);
    Set<Integer> answers = new HashSet<>();
    for (int i = 0; i < DieClass.TRIAL_ROLLS; i++) {
      roll(rollDice, player);
      List<Integer> sums = new ArrayList<>();
      for (List<Integer> faces : held.facesOf(player)) sums.add(ReferenceMethods.sum(faces));
      int answer = answerOf(getter, player);
      if (!sums.contains(answer)) return false;
      answers.add(answer);
    }
    return answers.size() > 1;
  }

  /** Rolls again and again, and notes the faces and, if there is a getter, its answer. */
  private List<Object> watch(Method rollDice, int diceCount, Method getter) {
    Object player = giver.equipped("Alva", 6, diceCount);
    List<Object> rolls = new ArrayList<>();
    for (int i = 0; i < DieClass.TRIAL_ROLLS; i++) {
      roll(rollDice, player);
      Object faces = held.facesOf(player);
      Integer answer = getter == null ? null : answerOf(getter, player);
      rolls.add(Json.object("faces", faces, "answer", answer));
    }
    return rolls;
  }

  /** Without a rollDice that works, the dice are rolled one by one. */
  private void roll(Method rollDice, Object player) {
    if (rollDice != null) held.call(rollDice, player);
    else held.rollEach(player);
  }

  private int answerOf(Method getter, Object player) {
    return held.call(getter, player) instanceof Number number ? number.intValue() : 0;
  }
}
