package referee.harness.turtles;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Calls;
import referee.harness.jvm.Terminal;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Arguments;
import referee.harness.reflect.Members;
import referee.harness.turtles.TurtlePieces.Card;

/** One instance of a student's game, behind the handout's five methods. */
final class TurtleGame {

  final GameClass type;
  final Boards boards;
  private final TurtlePieces pieces;
  private final int playerCount;
  private final Object game;
  private Object returnedBoard;
  private Object player;

  /** The handout's method that was called last. */
  String calling = "newGame";

  TurtleGame(GameClass type, TurtlePieces pieces, int playerCount) {
    this.type = type;
    this.pieces = pieces;
    this.playerCount = playerCount;
    boards = new Boards(pieces, type.cardType);
    game = Terminal.typing(String.valueOf(playerCount), () -> type.create(playerCount));
  }

  void newGame() {
    Method method = method("newGame");
    Object[] settings = type.settingsFor(method, playerCount);
    returnedBoard =
        Terminal.typing(String.valueOf(playerCount), () -> Calls.call(method, game, settings));
    pieces.learnIds(players());
  }

  Object newRound() {
    player = call(method("newRound"), null, 0);
    if (player == null || !Bundle.holds(player.getClass())) throw new Absent("player");
    return player;
  }

  /** Beside the card makeMove may take the player or their id; in its place, its index. */
  void makeMove(Card card, int index) {
    Method method = method("makeMove");
    int number = Members.takes(method, type.cardType) ? pieces.idOf(player) : index;
    Object returned = call(method, card.object(), number);
    if (boards.stacksOf(returned) != null) returnedBoard = returned;
  }

  void winGame() {
    call(method("winGame"), null, pieces.idOf(player));
  }

  /** Points by player id. */
  Map<Integer, Integer> getResult() {
    if (!(call(method("getResult"), null, 0) instanceof Map<?, ?> result)) {
      throw new Absent("result");
    }
    Map<Integer, Integer> points = new TreeMap<>();
    for (Map.Entry<?, ?> entry : result.entrySet()) {
      Object key = entry.getKey();
      if (!(key instanceof Number) && (key == null || !Bundle.holds(key.getClass()))) {
        throw new Absent("result");
      }
      points.put(
          key instanceof Number id ? id.intValue() : pieces.idOf(key),
          entry.getValue() instanceof Number score ? score.intValue() : 0);
    }
    return points;
  }

  boolean returnsBoard() {
    return boards.stacksOf(returnedBoard) != null;
  }

  /** Of the board that was last returned, or else of the one that the game holds. */
  List<Object> stacks() {
    List<Object> stacks = boards.stacksOf(returnedBoard);
    if (stacks != null) return stacks;
    stacks =
        boards.stacksOf(
            TurtlePieces.attribute(game, "board", value -> boards.stacksOf(value) != null));
    if (stacks == null) throw new Absent("board");
    return stacks;
  }

  /** The game's collections of cards by field name, also those inside a helper such as a deck. */
  Map<String, Object> piles() {
    Map<String, Object> piles = holdings(game, "", type.cardType);
    piles.values().removeIf(held -> held != null && !(held instanceof Collection));
    return piles;
  }

  /** The players that the game holds. */
  List<Object> players() {
    List<Object> players = new ArrayList<>();
    for (Object held : holdings(game, "", type.playerType).values()) {
      if (held instanceof Map<?, ?> map && !map.isEmpty()) {
        if (type.playerType.isInstance(map.keySet().iterator().next())) held = map.keySet();
      }
      for (Object each : held == null ? List.of() : Members.itemsOf(held)) {
        if (type.playerType.isInstance(each) && !Members.isAmong(each, players)) players.add(each);
      }
    }
    return players;
  }

  /** What the variables that are declared to hold several of `item` hold. */
  private Map<String, Object> holdings(Object owner, String prefix, Class<?> item) {
    Map<String, Object> holdings = new LinkedHashMap<>();
    for (Field field : Members.fields(owner.getClass())) {
      Class<?> declared = field.getType();
      Object value = Calls.read(field, owner);
      if (Collection.class.isAssignableFrom(declared)
          || Map.class.isAssignableFrom(declared)
          || declared.isArray()) {
        if (Members.classesIn(field.getGenericType()).contains(item)) {
          holdings.put(prefix + field.getName(), value);
        }
      } else if (prefix.isEmpty()
          && value != null
          && Bundle.holds(value.getClass())
          && declared != type.playerType) {
        holdings.putAll(holdings(value, field.getName() + ".", item));
      }
    }
    return holdings;
  }

  private Object call(Method method, Object card, int number) {
    List<Object> offered = new ArrayList<>();
    for (Object each : new Object[] {card, player, returnedBoard}) {
      if (each != null) offered.add(each);
    }
    Object[] arguments =
        Arguments.of(method, number, each -> Members.firstThat(offered, each::isInstance));
    return Calls.call(method, game, arguments);
  }

  private Method method(String name) {
    calling = name;
    if (!type.methods.containsKey(name)) throw new Absent(name);
    return type.methods.get(name);
  }
}
