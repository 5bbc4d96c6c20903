package referee.harness.turtles;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import referee.harness.jvm.Json;
import referee.harness.turtles.TurtlePieces.Card;

/**
 * Where a game's turtles and cards are just now. It can also move them by hand, to set up a
 * position that the program's own faults would keep it from reaching.
 */
final class Table {

  /** A program that copies its cards would otherwise go on until its memory is full. */
  private static final int MAX_CARDS = 2000;

  final List<List<String>> fields = new ArrayList<>();
  final Map<Integer, List<Card>> hands = new TreeMap<>();
  final Map<Integer, String> owners = new TreeMap<>();
  private final Map<String, List<Card>> piles;
  private final List<Object> stacks;
  private final Map<Integer, Object> players;
  private final TurtleGame game;
  private final TurtlePieces pieces;

  Table(TurtleGame game, TurtlePieces pieces) {
    this.game = game;
    this.pieces = pieces;
    stacks = game.stacks();
    for (Object stack : stacks) fields.add(pieces.coloursIn(stack));
    piles = game.piles();
    players = game.players();
    players.forEach(
        (id, player) -> {
          hands.put(id, pieces.cardsIn(TurtlePieces.handOf(player, game.type.cardType)));
          owners.put(id, pieces.turtleOf(player));
        });
  }

  /** As `RecordedTable` in src/handins/turtles/raceRecord.ts. */
  Map<String, Object> toJson() {
    return Json.object("fields", fields, "hands", codesOf(hands), "piles", codesOf(piles));
  }

  private static Map<Object, Object> codesOf(Map<?, List<Card>> places) {
    Map<Object, Object> codes = new LinkedHashMap<>();
    places.forEach((place, cards) -> codes.put(place, codesOf(cards)));
    return codes;
  }

  static List<Integer> codesOf(List<Card> cards) {
    List<Integer> codes = new ArrayList<>();
    for (Card card : cards) codes.add(card.code());
    return codes;
  }

  List<Card> cards() {
    List<Card> cards = new ArrayList<>();
    hands.values().forEach(cards::addAll);
    piles.values().forEach(cards::addAll);
    return cards;
  }

  boolean isFinished() {
    return !fields.get(fields.size() - 1).isEmpty();
  }

  boolean isOverrun() {
    return cards().size() > MAX_CARDS || turtles().size() > 4 * TurtlePieces.COLOURS.size();
  }

  /** Puts the cards' turtles back on the start if one is missing or doubled. True if it did. */
  boolean restoreTurtles(List<Card> cards) {
    Map<String, Object> turtles = new TreeMap<>();
    for (Card card : cards) turtles.putIfAbsent(card.colour(), card.turtle());
    List<String> present = turtles();
    boolean inOrder = true;
    for (String colour : turtles.keySet()) inOrder &= Collections.frequency(present, colour) == 1;
    if (inOrder) return false;
    for (Object stack : stacks) {
      if (!(stack instanceof Collection<?> own)) return false;
      for (Object turtle : own) {
        if (turtle != null) turtles.put(pieces.colourOf(turtle), turtle);
      }
    }
    return byHand(
        () -> {
          for (Object stack : stacks) editable(stack).clear();
          editable(stacks.get(0)).addAll(turtles.values());
        });
  }

  void liftToFinish(Card card) {
    byHand(
        () -> {
          for (Object stack : stacks) {
            editable(stack).removeIf(turtle -> card.colour().equals(pieces.colourOf(turtle)));
          }
          editable(stacks.get(stacks.size() - 1)).add(card.turtle());
        });
  }

  /** True if the player's hand was full, and now is not. */
  boolean takeFromFullHand(int playerId) {
    List<Card> hand = hands.getOrDefault(playerId, List.of());
    if (hand.size() < 5) return false;
    Object own = TurtlePieces.handOf(players.get(playerId), game.type.cardType);
    return byHand(
        () -> {
          for (Card card : hand.subList(4, hand.size())) editable(own).remove(card.object());
        });
  }

  private List<String> turtles() {
    List<String> turtles = new ArrayList<>();
    fields.forEach(turtles::addAll);
    return turtles;
  }

  /** False if the student's lists are arrays, or cannot be changed. */
  private static boolean byHand(Runnable change) {
    try {
      change.run();
      return true;
    } catch (UnsupportedOperationException | ClassCastException fixed) {
      return false;
    }
  }

  @SuppressWarnings("unchecked")
  private static Collection<Object> editable(Object container) {
    return (Collection<Object>) container;
  }
}
