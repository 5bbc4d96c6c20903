package referee.harness.turtles;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import referee.harness.jvm.Json;
import referee.harness.turtles.TurtlePieces.Card;
import referee.harness.turtles.TurtlePieces.Cards;

/** Where a game's turtles and cards are just now. */
final class Position {

  /** A program that copies its cards would otherwise go on until its memory is full. */
  private static final int MAX_CARDS = 2000;

  final List<List<String>> fields = new ArrayList<>();
  final Map<Integer, Cards> hands = new TreeMap<>();
  final Map<String, Cards> piles;
  final Map<Integer, String> owners = new TreeMap<>();

  /** All that are on the board, and all that are in a hand or a pile. */
  final List<String> turtles = new ArrayList<>();

  final List<Card> cards = new ArrayList<>();

  /** The student's own list for each field. */
  final List<Object> stacks;

  Position(TurtleGame game) {
    stacks = game.stacks();
    for (Object stack : stacks) fields.add(game.pieces.coloursIn(stack));
    piles = game.piles();
    for (Object player : game.players()) {
      Cards hand = game.handOf(player);
      int id = game.pieces.idOf(player);
      hands.putIfAbsent(id, hand);
      owners.putIfAbsent(id, game.pieces.turtleOf(player));
    }
    fields.forEach(turtles::addAll);
    for (Cards hand : hands.values()) cards.addAll(hand.cards());
    for (Cards pile : piles.values()) cards.addAll(pile.cards());
  }

  /** As `RecordedPosition` in src/grader/labs/turtles/recording.ts. */
  Map<String, Object> toJson() {
    return Json.object("fields", fields, "hands", codesOf(hands), "piles", codesOf(piles));
  }

  private static Map<Object, Object> codesOf(Map<?, Cards> places) {
    Map<Object, Object> codes = new LinkedHashMap<>();
    places.forEach((place, held) -> codes.put(place, held.codes()));
    return codes;
  }

  boolean isFinished() {
    return !fields.get(fields.size() - 1).isEmpty();
  }

  boolean growsWithoutEnd() {
    return cards.size() > MAX_CARDS || turtles.size() > 4 * TurtlePieces.COLOURS.size();
  }
}
