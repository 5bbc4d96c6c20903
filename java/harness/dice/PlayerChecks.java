package referee.harness.dice;

import java.lang.reflect.Method;
import java.util.List;
import referee.harness.jvm.Guard;
import referee.harness.reflect.Fault;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/** The handout's requirements on a Player's name and score. */
public final class PlayerChecks {

  private final PlayerClass players;
  private final String className;

  public PlayerChecks(Class<?> type) {
    players = new PlayerClass(type);
    className = type.getSimpleName();
  }

  public void keepsName() {
    if (!PlayerClass.takesName(players.constructor)) {
      throw new Fault(className + " needs a constructor that takes the player's name as a String.");
    }
    Object first = players.create("Alva", 6);
    List<Method> getters =
        Members.methods(players.type).stream()
            .filter(
                method -> method.getParameterCount() == 0 && method.getReturnType() == String.class)
            .toList();
    Method getter = Members.firstThat(getters, method -> "Alva".equals(Guard.call(method, first)));
    if (getter == null) {
      throw new Fault(
          "A player was made with the name \"Alva\", but no getter returns it. "
              + "The constructor must store the name, and a getter must return it.");
    }
    Object second = players.create("Bartek", 6);
    if (!"Bartek".equals(Guard.call(getter, second))) {
      throw new Fault(
          Guard.describe(getter) + " does not return the name that the constructor was given.");
    }
    if (!"Alva".equals(Guard.call(getter, first))) {
      throw new Fault("Making a second player renamed the first. The name must not be static.");
    }
  }

  public void keepsScore() {
    Object player = players.create();
    Reading score = players.score();
    if (Members.isStatic(score.member())) {
      throw new Fault("All players share " + score + ". The score must not be static.");
    }
    if (!Members.takesNumber(players.constructor) && score.of(player) != 0) {
      throw new Fault("A new player must have 0 points, but has " + score.of(player) + ".");
    }
    Reading getter =
        Members.firstThat(
            Reading.gettersOf(players.type),
            candidate -> {
              score.set(player, 41);
              return candidate.of(player) == 41 && candidate.of(player) == 41;
            });
    if (getter == null)
      throw new Fault(className + " needs a getter that returns " + score + ", the score.");
    Method setter =
        Members.firstThat(
            Members.methods(players.type),
            method ->
                method.getParameterCount() == 1
                    && Members.takesNumber(method)
                    && players.scoreAfter(method, score, 41, 7) == 7);
    if (setter == null) {
      throw new Fault(
          className
              + " needs a setter for the score: no method turns a score of 41 into 7 when given 7.");
    }
  }

  public void increasesScore() {
    players.create();
    Reading score = Fault.elsewhere(players::score);
    Method increase =
        Members.find(
            players.type,
            "increaseScore",
            method -> method.getParameterCount() <= 1,
            method -> players.scoreAfter(method, score, 41, 1) == 42);
    if (increase == null)
      throw new Fault(className + " needs a method increaseScore() that adds one point.");
    Members.noteIfUnlike(increase, "increaseScore", 0);
    for (int before : new int[] {0, 1, 41}) {
      int after = players.scoreAfter(increase, score, before, 1);
      if (after != before + 1) {
        throw new Fault(
            Guard.describe(increase)
                + " must add one point, but it turned a score of "
                + before
                + " into "
                + after
                + ".");
      }
    }
  }
}
