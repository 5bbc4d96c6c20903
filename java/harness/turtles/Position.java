package referee.harness.turtles;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import referee.harness.jvm.Json;
import referee.harness.reflect.Lists;
import referee.harness.turtles.TurtlePieces.Card;

/** Where a game's turtles and cards are just now. */
final class Position {

  /** A program that copies its cards would otherwise go on until its memory is full. */
  private static final int MAX_CARDS = 2000;

  /** The student's own lists: for each field, for each player's id, and by the name of each pile. */
  final List<Object> stacks;
  final Map<Integer, Object> hands = new TreeMap<>();
  final Map<String, Object> piles;

  final List<List<String>> fields;

  /** All that are on the board, and all that are in a hand or a pile. */
  final List<String> turtles;
  final List<Card> cards = new ArrayList<>();

  /** As `RecordedPosition` in src/grader/labs/turtles/recording.ts. */
  final Map<String, Object> recorded;

  Position(TurtleGame game) {
    stacks = game.stacks();
    fields = Lists.map(stacks, game.pieces::coloursIn);
    turtles = Lists.flatMap(fields, field -> field);
    piles = game.piles();
    for (Object player : game.players()) {
      Object hand = game.handOf(player);
      hands.putIfAbsent(game.pieces.idOf(player), hand);
    }
    recorded = Json.object("fields", fields, "hands", read(hands, game.pieces), "piles", read(piles, game.pieces));
  }

  private Map<Object, Object> read(Map<?, Object> places, TurtlePieces pieces) {
    Map<Object, Object> codes = new LinkedHashMap<>();
    places.forEach((name, place) -> {
      List<Card> held = pieces.cardsIn(place);
      cards.addAll(held);
      codes.put(name, Lists.map(held, Card::code));
    });
    return codes;
  }

  boolean isFinished() {
    return !fields.get(fields.size() - 1).isEmpty();
  }

  boolean growsWithoutEnd() {
    return cards.size() > MAX_CARDS || turtles.size() > 4 * TurtlePieces.COLOURS.size();
  }
}
