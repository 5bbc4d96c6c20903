package referee.harness.turtles;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import referee.harness.chance.SteeredRandom;
import referee.harness.turtles.TurtlePieces.Card;

/**
 * How the grader picks cards, and when it stops. Only one plan seeks moves off the ends of the
 * board: the handout leaves those open, and a program may refuse them.
 */
enum RacePlan {
  /** Only the deal, for a game in which no turn can be played. */
  DEAL(30, 1, 0, 0),
  /** One lap, which shows the deal and the order. */
  OPENING(16, 1, 5, 5),
  /** Into a third lap, with a card taken from any hand that makeMove leaves full. */
  DRAWS(2, 1, 12, 12),
  EDGES(6, 1, 20, 60),
  RESHUFFLES(3, 1, 90, 130),
  /** Ends with a card that the player does not hold. */
  ILLEGAL_CARD(8, 1, 8, 8),
  /** Straight to the finish, and scored. */
  FINISH(8, 1, 0, 100),
  /** The same, with more races than players, so that somebody wins twice. */
  SERIES(1, 7, 0, 100),
  /** Each race is scored after two moves, with a turtle lifted to the finish. */
  LIFTED_SERIES(2, 7, 2, 2);

  final int games;

  /** On each game. */
  final int races;

  /** No turtle is brought to the finish before this, if that can be helped. */
  final int minTurns;

  final int maxTurns;

  RacePlan(int games, int races, int minTurns, int maxTurns) {
    this.games = games;
    this.races = races;
    this.minTurns = minTurns;
    this.maxTurns = maxTurns;
  }

  boolean runsToFinish() {
    return this == FINISH || this == SERIES;
  }

  boolean needsRealMoves() {
    return runsToFinish() || this == EDGES;
  }

  Card choose(List<Card> hand, List<List<String>> fields, int turn) {
    List<Card> cards = new ArrayList<>(hand);
    Collections.shuffle(cards, new SteeredRandom());
    return Collections.min(cards, (a, b) -> rank(a, fields, turn) - rank(b, fields, turn));
  }

  /** The card of the lowest rank is played. */
  private int rank(Card card, List<List<String>> fields, int turn) {
    int finish = fields.size() - 1;
    int from = finish;
    while (from > 0 && !fields.get(from).contains(card.colour())) from--;
    int to = from + card.move();
    boolean seeksEdges = this == EDGES && turn >= OPENING.maxTurns;
    if (to >= finish && turn < minTurns) return 4;
    if (to < 0 || to > finish) return seeksEdges ? -1 : 3;
    if (to == finish) return seeksEdges ? 2 : -1;
    // A long race plays backward cards when it can, or the hands fill up with them.
    boolean stalling = turn < minTurns && this == RESHUFFLES;
    return card.move() < 0 == stalling ? 0 : 1;
  }
}
