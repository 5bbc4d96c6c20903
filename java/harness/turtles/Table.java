package referee.harness.turtles;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import referee.harness.jvm.Json;
import referee.harness.turtles.TurtlePieces.Card;

/** Where a game's turtles and cards are just now. */
final class Table {

  /** A program that copies its cards would otherwise go on until its memory is full. */
  private static final int MAX_CARDS = 2000;

  /** One of the student's lists or arrays of cards, and what it held when it was looked at. */
  record Cards(Object own, List<Card> cards) {}

  final List<List<String>> fields = new ArrayList<>();
  final Map<Integer, Cards> hands = new TreeMap<>();
  final Map<String, Cards> piles = new LinkedHashMap<>();
  final Map<Integer, String> owners = new TreeMap<>();

  /** The student's own list for each field. */
  final List<Object> stacks;

  /** The student's list of those. */
  final Object fieldList;

  Table(TurtleGame game, TurtlePieces pieces) {
    stacks = game.stacks();
    fieldList = game.boards.fieldList;
    for (Object stack : stacks) fields.add(pieces.coloursIn(stack));
    game.piles().forEach((name, pile) -> piles.put(name, new Cards(pile, pieces.cardsIn(pile))));
    for (Object player : game.players()) {
      Object hand = TurtlePieces.handOf(player, game.type.cardType);
      int id = pieces.idOf(player);
      hands.putIfAbsent(id, new Cards(hand, pieces.cardsIn(hand)));
      owners.putIfAbsent(id, pieces.turtleOf(player));
    }
  }

  /** As `RecordedTable` in src/grader/labs/turtles/raceRecord.ts. */
  Map<String, Object> toJson() {
    return Json.object("fields", fields, "hands", codesOf(hands), "piles", codesOf(piles));
  }

  private static Map<Object, Object> codesOf(Map<?, Cards> places) {
    Map<Object, Object> codes = new LinkedHashMap<>();
    places.forEach((place, held) -> codes.put(place, codesOf(held.cards)));
    return codes;
  }

  static List<Integer> codesOf(List<Card> cards) {
    List<Integer> codes = new ArrayList<>();
    for (Card card : cards) codes.add(card.code());
    return codes;
  }

  List<Card> cards() {
    List<Card> cards = new ArrayList<>();
    for (Cards hand : hands.values()) cards.addAll(hand.cards);
    for (Cards pile : piles.values()) cards.addAll(pile.cards);
    return cards;
  }

  List<String> turtles() {
    List<String> turtles = new ArrayList<>();
    fields.forEach(turtles::addAll);
    return turtles;
  }

  boolean isFinished() {
    return !fields.get(fields.size() - 1).isEmpty();
  }

  boolean isOverrun() {
    return cards().size() > MAX_CARDS || turtles().size() > 4 * TurtlePieces.COLOURS.size();
  }
}
