package referee.harness.turtles;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import referee.harness.turtles.TurtlePieces.Card;

/**
 * How the grader picks cards. Only one plan seeks moves off the ends of the board: the handout
 * leaves those open, and a race cannot be checked beyond one that the student has settled
 * differently.
 */
enum RacePlan {
  /** Straight to the finish, so that scoring is checked even if long races go wrong. */
  SPRINT(8),
  /** Long enough for two reshuffles. */
  MARATHON(90),
  EDGES(20),
  /** Ends with a card that the player does not hold. */
  CHEAT(8);

  /** By then every player has had a turn, and so has shown their hand. */
  static final int OPENING_TURNS = 5;

  private final int minTurns;

  RacePlan(int minTurns) {
    this.minTurns = minTurns;
  }

  Card choose(List<Card> hand, List<List<String>> fields, int turn, Random random) {
    List<Card> cards = new ArrayList<>(hand);
    Collections.shuffle(cards, random);
    return Collections.min(cards, Comparator.comparingInt(card -> reluctance(card, fields, turn)));
  }

  private int reluctance(Card card, List<List<String>> fields, int turn) {
    int from = 0;
    while (from < fields.size() - 1 && !fields.get(from).contains(card.turtle())) from++;
    int to = from + card.move();
    int finish = fields.size() - 1;
    boolean seeksEdges = this == EDGES && turn >= OPENING_TURNS;
    if (to >= finish && turn < minTurns) return 4;
    if (to < 0 || to > finish) return seeksEdges ? -1 : 3;
    if (to == finish) return seeksEdges ? 2 : -1;
    // While stalling, spend backward cards when they fit, or the hand fills up with ones that do
    // not.
    boolean stalling = turn < minTurns && this == MARATHON;
    return card.move() < 0 == stalling ? 0 : 1;
  }
}
