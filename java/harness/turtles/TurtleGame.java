package referee.harness.turtles;

import static referee.harness.turtles.TurtlePieces.attribute;
import static referee.harness.turtles.TurtlePieces.isStudents;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import referee.harness.jvm.Calls;
import referee.harness.jvm.Terminal;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Arguments;
import referee.harness.reflect.Members;
import referee.harness.turtles.TurtlePieces.Card;
import referee.harness.turtles.TurtlePieces.Cards;

/** One instance of a student's game, behind the handout's five methods. */
final class TurtleGame {

  final GameClass type;
  final Boards boards;
  final TurtlePieces pieces;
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
    returnedBoard = Terminal.typing(String.valueOf(playerCount), () -> Calls.call(method, game, settings));
    pieces.learnIds(players());
  }

  Object newRound() {
    player = call(method("newRound"), null, 0);
    if (!isStudents(player)) throw new Absent("player");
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
      if (!(key instanceof Number || isStudents(key))) throw new Absent("result");
      points.put(
        key instanceof Number id ? id.intValue() : pieces.idOf(key),
        entry.getValue() instanceof Number score ? score.intValue() : 0
      );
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
    stacks = boards.stacksOf(attribute(game, "board", value -> boards.stacksOf(value) != null));
    if (stacks == null) throw new Absent(boards.sawSingleField ? "secondField" : "board");
    return stacks;
  }

  /** The game's collections of cards by field name, also those inside a helper such as a deck. */
  Map<String, Cards> piles() {
    Map<String, Cards> piles = new LinkedHashMap<>();
    for (var held : holdings(game, "", type.cardType).entrySet()) {
      Object pile = held.getValue();
      if (pile == null || pile instanceof Collection) piles.put(held.getKey(), pieces.cardsIn(pile));
    }
    return piles;
  }

  Cards handOf(Object player) {
    for (Field field : Members.fields(player.getClass())) {
      if (field.getType() != type.cardType && holds(field, type.cardType)) {
        return pieces.cardsIn(Calls.read(field, player));
      }
    }
    throw new Absent("hand");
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
      if (Collection.class.isAssignableFrom(declared) || Map.class.isAssignableFrom(declared) || declared.isArray()) {
        if (holds(field, item)) holdings.put(prefix + field.getName(), value);
      } else if (prefix.isEmpty() && isStudents(value) && declared != type.playerType) {
        holdings.putAll(holdings(value, field.getName() + ".", item));
      }
    }
    return holdings;
  }

  private static boolean holds(Field field, Class<?> item) {
    return Members.classesIn(field.getGenericType()).contains(item);
  }

  private Object call(Method method, Object card, int number) {
    List<Object> offered = Arrays.asList(card, player, returnedBoard);
    Object[] arguments = Arguments.of(method, number, each -> Members.firstThat(offered, each::isInstance));
    return Calls.call(method, game, arguments);
  }

  private Method method(String name) {
    calling = name;
    if (!type.methods.containsKey(name)) throw new Absent(name);
    return type.methods.get(name);
  }
}
