package referee.harness.turtles;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import referee.harness.turtles.TurtlePieces.Card;

/**
 * How the grader picks cards, and when it stops. Only one plan seeks moves off the ends of the
 * board: the handout leaves those open, and a program may refuse them.
 */
enum RacePlan {
  /** Only the deal, for a game in which no turn can be played. */
  DEAL(0, 0),
  /** One lap, which shows the deal and the order. */
  OPENING(5, 5),
  /** Into a third lap, with a card taken from any hand that makeMove leaves full. */
  DRAWS(12, 12),
  /** Straight to the finish, and scored. */
  SPRINT(0, 100),
  /** Scored after a few moves, with a turtle lifted to the finish. */
  SHORTCUT(2, 2),
  /** Long enough for two reshuffles. */
  MARATHON(90, 130),
  EDGES(20, 60),
  /** Ends with a card that the player does not hold. */
  CHEAT(8, 8);

  /** No turtle is brought to the finish before this, if that can be helped. */
  final int minTurns;

  final int maxTurns;

  RacePlan(int minTurns, int maxTurns) {
    this.minTurns = minTurns;
    this.maxTurns = maxTurns;
  }

  /** The others need turtles to get far. */
  boolean canBeGentle() {
    return this != SPRINT && this != EDGES;
  }

  Card choose(List<Card> hand, List<List<String>> fields, int turn, Random random) {
    List<Card> cards = new ArrayList<>(hand);
    Collections.shuffle(cards, random);
    return Collections.min(cards, Comparator.comparingInt(card -> reluctance(card, fields, turn)));
  }

  private int reluctance(Card card, List<List<String>> fields, int turn) {
    int finish = fields.size() - 1;
    int from = finish;
    while (from > 0 && !fields.get(from).contains(card.colour())) from--;
    int to = from + card.move();
    boolean seeksEdges = this == EDGES && turn >= OPENING.maxTurns;
    if (to >= finish && turn < minTurns) return 4;
    if (to < 0 || to > finish) return seeksEdges ? -1 : 3;
    if (to == finish) return seeksEdges ? 2 : -1;
    // While stalling, spend backward cards when they fit, or the hand fills up with ones that do
    // not.
    boolean stalling = turn < minTurns && this == MARATHON;
    return card.move() < 0 == stalling ? 0 : 1;
  }
}
