package referee.harness.turtles;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Guard;
import referee.harness.jvm.Obstacle;
import referee.harness.jvm.Results;
import referee.harness.reflect.Arguments;
import referee.harness.reflect.Fault;
import referee.harness.reflect.Members;

/** One instance of a student's game, behind the handout's five methods. */
final class TurtleGame {

  private static final List<String> NAMES = List.of("Alva", "Bartek", "Cecilia", "Dawid", "Ebba");

  private final Map<String, Method> methods = new LinkedHashMap<>();
  private final Class<?> type;
  private final Object game;
  final Class<?> cardType;
  private Object board;

  TurtleGame(Class<?> type, int playerCount) {
    this.type = type;
    List<String> names = NAMES.subList(0, playerCount);
    Method makeMove =
        method("makeMove", "makeMove(Card card)", each -> each.getParameterCount() == 1);
    cardType = makeMove.getParameterTypes()[0];
    List<Constructor<?>> constructors = Members.constructors(type);
    Constructor<?> constructor = Members.firstThat(constructors, TurtleGame::takesOnlyNames);
    if (constructor == null)
      constructor = Members.firstThat(constructors, each -> each.getParameterCount() == 0);
    if (constructor == null) {
      throw new Obstacle(
          type.getSimpleName() + " needs a constructor that takes a list of names, or nothing.");
    }
    game =
        Guard.create(
            constructor,
            Arguments.of(constructor, playerCount, each -> Arguments.container(each, names)));
  }

  private static boolean takesOnlyNames(Constructor<?> constructor) {
    if (constructor.getParameterCount() != 1) return false;
    String parameter = constructor.getGenericParameterTypes()[0].getTypeName();
    return parameter.endsWith("<java.lang.String>") || parameter.equals("java.lang.String[]");
  }

  void newGame() {
    board = call("newGame");
  }

  Object newRound() {
    Object player = call("newRound");
    if (player == null || !Bundle.holds(player.getClass()))
      throw new Fault("newRound must return the Player whose turn it is.");
    return player;
  }

  void makeMove(Object card) {
    Object returned = Guard.call(methods.get("makeMove"), game, card);
    if (TurtlePieces.fieldsOf(returned) != null) board = returned;
  }

  void winGame() {
    call("winGame");
  }

  /** Points by player id. */
  Map<Integer, Integer> getResult() {
    if (!(call("getResult") instanceof Map<?, ?> result)) {
      throw new Fault("getResult must return a Map from each Player to their points.");
    }
    Map<Integer, Integer> points = new LinkedHashMap<>();
    result.forEach(
        (player, score) ->
            points.put(idOf(player), score instanceof Number number ? number.intValue() : 0));
    return points;
  }

  private int idOf(Object player) {
    if (player instanceof Number id) return id.intValue();
    if (player == null || !Bundle.holds(player.getClass())) {
      throw new Fault("The keys of the Map from getResult must be the players.");
    }
    return TurtlePieces.idOf(player);
  }

  /** The board that was last returned, or else the one that the game holds. */
  List<List<String>> fields() {
    List<List<String>> fields = TurtlePieces.fieldsOf(board);
    if (fields != null) return fields;
    fields =
        TurtlePieces.fieldsOf(
            TurtlePieces.attribute(game, "board", value -> TurtlePieces.fieldsOf(value) != null));
    if (fields == null)
      throw new Fault("newGame must return a Board whose fields are lists of turtles.");
    Results.note("The handout's newGame and makeMove return the Board.");
    return fields;
  }

  /** The game's collections of cards by field name, also those inside a helper such as a deck. */
  Map<String, List<Object>> piles() {
    Map<String, List<Object>> piles = new LinkedHashMap<>();
    collectPiles(game, "", piles);
    return piles;
  }

  private void collectPiles(Object owner, String prefix, Map<String, List<Object>> piles) {
    Class<?> playerType = method("newRound").getReturnType();
    for (Field field : Members.fields(owner.getClass())) {
      Object value = Guard.read(field, owner);
      if (Collection.class.isAssignableFrom(field.getType())) {
        if (!Members.classesIn(field.getGenericType()).contains(cardType)) continue;
        piles.put(
            prefix + field.getName(), value == null ? new ArrayList<>() : Members.itemsOf(value));
      } else if (prefix.isEmpty()
          && value != null
          && Bundle.holds(value.getClass())
          && field.getType() != playerType) {
        collectPiles(value, field.getName() + ".", piles);
      }
    }
  }

  private Object call(String name) {
    return Guard.call(method(name), game);
  }

  private Method method(String name) {
    return method(name, name + "()", each -> each.getParameterCount() == 0);
  }

  private Method method(String name, String signature, Predicate<Method> fits) {
    Method method =
        methods.computeIfAbsent(name, key -> Members.firstThat(Members.named(type, name), fits));
    if (method == null)
      throw new Fault(type.getSimpleName() + " needs the method " + signature + ".");
    return method;
  }
}
