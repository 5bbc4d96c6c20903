package referee.harness.dice;

import java.util.Collections;
import java.util.List;

/**
 * The handout's methods, done right. {@link Substitutions} points the student's calls here in place of a
 * method that has already failed its own requirement, so that its callers can still be judged.
 */
public final class ReferenceMethods {

  static PlayerClass players;

  private ReferenceMethods() {}

  public static void skip(Object die) {}

  public static void roll(Object die) {
    rollAndReturn(die);
  }

  public static void roll(Object die, int sides) {
    players.dice.roll(die, sides);
  }

  public static int rollAndReturn(Object die) {
    return (Integer) players.dice.roll(die, 6);
  }

  public static int getValue(Object die) {
    return players.dice.valueOf(die);
  }

  public static void addDie(Object player, int sides) {
    new PlayerDice(players).add(player, sides);
  }

  public static void rollDice(Object player) {
    new PlayerDice(players).rollEach(player);
  }

  public static int rollDiceAndReturn(Object player) {
    rollDice(player);
    return getDieValue(player);
  }

  /** Of the variable with the most dice. */
  public static int getDieValue(Object player) {
    List<List<Integer>> faces = new PlayerDice(players).facesOf(player);
    return faces.isEmpty() ? 0 : DiceHistory.sum(Collections.max(faces, (a, b) -> a.size() - b.size()));
  }

  public static int getScore(Object player) {
    if (players.headStart != 0 && !players.levelled.contains(player)) {
      setScore(player, players.score().of(player) - players.headStart);
    }
    return players.score().of(player);
  }

  public static void setScore(Object player, int score) {
    players.levelled.add(player);
    players.score().set(player, score);
  }

  public static void increaseScore(Object player) {
    increaseScore(player, 1);
  }

  public static void increaseScore(Object player, int points) {
    setScore(player, getScore(player) + points);
  }
}
