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
import referee.harness.reflect.Lists;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;
import referee.harness.reflect.StudentClass;
import referee.harness.turtles.TurtlePieces.Card;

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
    if (!isStudents(player)) throw new Absent("turtles.needsPlayer");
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
      throw new Absent("turtles.needsResult");
    }
    Map<Integer, Integer> points = new TreeMap<>();
    for (Map.Entry<?, ?> entry : result.entrySet()) {
      Object key = entry.getKey();
      if (!(key instanceof Number || isStudents(key))) throw new Absent("turtles.needsResult");
      points.put(key instanceof Number id ? id.intValue() : pieces.idOf(key), Reading.intOf(entry.getValue()));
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
    if (stacks == null) throw new Absent(boards.sawSingleField ? "turtles.oneField" : "turtles.needsBoard");
    return stacks;
  }

  /** The game's collections of cards by field name, also those inside a helper such as a deck. */
  Map<String, Object> piles() {
    Map<String, Object> piles = holdings(game, "", type.cardType);
    piles.values().removeIf(pile -> pile != null && !(pile instanceof Collection));
    return piles;
  }

  /** The student's own list or array. */
  Object handOf(Object player) {
    for (Field field : StudentClass.fieldsOf(player)) {
      if (Members.holdsSeveral(field.getGenericType(), type.cardType)) return Calls.read(field, player);
    }
    throw new Absent("turtles.needsHand");
  }

  /** The players that the game holds. */
  List<Object> players() {
    List<Object> players = new ArrayList<>();
    for (Object held : holdings(game, "", type.playerType).values()) {
      if (held instanceof Map<?, ?> map && !map.isEmpty()) {
        if (type.playerType.isInstance(map.keySet().iterator().next())) held = map.keySet();
      }
      for (Object each : held == null ? List.of() : Lists.itemsOf(held)) {
        if (type.playerType.isInstance(each) && !Lists.isAmong(each, players)) players.add(each);
      }
    }
    return players;
  }

  /** What the variables that are declared to hold several of `item` hold. */
  private Map<String, Object> holdings(Object owner, String prefix, Class<?> item) {
    Map<String, Object> holdings = new LinkedHashMap<>();
    for (Field field : StudentClass.fieldsOf(owner)) {
      Class<?> declared = field.getType();
      Object value = Calls.read(field, owner);
      if (Collection.class.isAssignableFrom(declared) || Map.class.isAssignableFrom(declared) || declared.isArray()) {
        if (Members.holdsSeveral(field.getGenericType(), item)) holdings.put(prefix + field.getName(), value);
      } else if (prefix.isEmpty() && isStudents(value) && declared != type.playerType) {
        holdings.putAll(holdings(value, field.getName() + ".", item));
      }
    }
    return holdings;
  }

  private Object call(Method method, Object card, int number) {
    List<Object> offered = Arrays.asList(card, player, returnedBoard);
    return Arguments.call(method, game, number, each -> Lists.firstThat(offered, each::isInstance));
  }

  private Method method(String name) {
    calling = name;
    if (!type.found.containsKey(name)) throw new Absent("turtles.needsMethod", "method", name + "()");
    return type.found.get(name);
  }
}
