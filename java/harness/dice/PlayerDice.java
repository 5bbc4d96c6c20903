package referee.harness.dice;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Calls;
import referee.harness.jvm.ProbeStopped;
import referee.harness.jvm.Terminal;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Arguments;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/** Finds the dice inside a student's player. */
final class PlayerDice {

  private static final String SUM_NAMES = "(dic?e|last|current|rolled|roll|tärnings?)+(val|v[äa]rde|result|roll).*";

  final PlayerClass players;
  final DieClass dice;

  PlayerDice(PlayerClass players) {
    this.players = players;
    dice = players.dice;
    if (dice == null) throw new Absent("dieVariable");
  }

  /** The class of the player's dice, which may lie one class further in, such as in a cup. */
  static Class<?> dieTypeOf(Class<?> playerType) {
    List<Class<?>> held = classesHeldBy(playerType);
    List<Class<?>> reachable = new ArrayList<>();
    for (Class<?> type : held) reachable.addAll(classesHeldBy(type));
    reachable.addAll(held);
    for (Class<?> type : reachable) {
      if (type != playerType && !Members.named(type, "roll").isEmpty()) return type;
    }
    for (Class<?> type : held) {
      if (DieClass.constructorOf(type) != null) return type;
    }
    return null;
  }

  private static List<Class<?>> classesHeldBy(Class<?> owner) {
    List<Class<?>> held = new ArrayList<>();
    for (Field field : Members.fields(owner)) {
      for (Class<?> type : Members.classesIn(field.getGenericType())) {
        if (type != owner && !type.isEnum()) held.add(type);
      }
    }
    return held;
  }

  /**
   * The dice by variable: a player may keep one die for DiceGame beside a list for
   * MultiplayerDiceGame.
   */
  private List<List<Object>> groupsOf(Object owner, boolean lookDeeper) {
    List<List<Object>> groups = new ArrayList<>();
    for (Field field : Members.fields(owner.getClass())) {
      Object value = Calls.read(field, owner);
      List<Object> items = dice.type.isInstance(value) ? List.of(value) : Members.itemsOf(value);
      if (items != null) {
        if (!items.isEmpty() && dice.type.isInstance(items.get(0))) groups.add(items);
      } else if (lookDeeper && value != null && Bundle.holds(value.getClass())) {
        groups.addAll(groupsOf(value, false));
      }
    }
    return groups;
  }

  List<Object> allOf(Object player) {
    List<Object> all = new ArrayList<>();
    for (List<Object> group : groupsOf(player, true)) all.addAll(group);
    return all;
  }

  /** What the dice show now, by variable. */
  List<List<Integer>> facesOf(Object player) {
    List<List<Integer>> groups = new ArrayList<>();
    for (List<Object> group : groupsOf(player, true)) {
      List<Integer> faces = new ArrayList<>();
      for (Object die : group) faces.add(dice.valueOf(die));
      groups.add(faces);
    }
    return groups;
  }

  /** As a working rollDice, which may also note the sum in the player for getDieValue to return. */
  void rollEach(Object player) {
    int sum = 0;
    for (Object die : allOf(player)) {
      dice.roll(die, 6);
      sum += dice.valueOf(die);
    }
    for (Reading variable : Reading.variablesOf(players.type))
      if (variable.isNamed(SUM_NAMES)) variable.set(player, sum);
  }

  /** Puts dice straight into the variables that have none; into the lists alone if `onlyLists`. */
  void fill(Object player, int sides, int count, boolean onlyLists) {
    for (Field field : diceVariables()) {
      Object held = Calls.read(field, player);
      boolean isEmpty = held == null || List.of().equals(Members.itemsOf(held));
      if (isEmpty && !(onlyLists && field.getType() == dice.type)) put(field, player, sides, count);
    }
  }

  /** Puts a new die in each of the player's lists of dice, and in place of a single die. */
  void add(Object player, int sides) {
    for (Field field : diceVariables()) put(field, player, sides, 1);
  }

  @SuppressWarnings("unchecked")
  private void put(Field field, Object player, int sides, int count) {
    Object held = Calls.read(field, player);
    if (held instanceof Collection) {
      for (int i = 0; i < count; i++) ((Collection<Object>) held).add(dice.create(sides));
    } else if (!Members.isStatic(field) || !Modifier.isFinal(field.getModifiers())) {
      Calls.write(field, player, newDice(field.getType(), sides, count));
    }
  }

  /** New dice as a value of that type, which is a die, a list or an array; otherwise null. */
  Object newDice(Class<?> type, int sides, int count) {
    if (type == dice.type) return dice.create(sides);
    if (!type.isArray() && !Collection.class.isAssignableFrom(type)) return null;
    return Arguments.container(
      type,
      Stream.generate(() -> dice.create(sides))
        .limit(count)
        .toList()
    );
  }

  boolean takesDice(Method method) {
    return Stream.of(method.getGenericParameterTypes()).anyMatch(this::holdsDice);
  }

  /** Calls a method such as rollDice, with Enter if it asks. Dice that it takes are not the player's. */
  Object call(Method method, Object player) {
    try {
      return call(method, player, 6);
    } catch (ProbeStopped thrown) {
      boolean isIndex = thrown.getCause() instanceof IndexOutOfBoundsException;
      if (!isIndex || Members.numbersTaken(method) != 1) throw thrown;
    }
    // The number was not the sides, but which of the dice is meant.
    int sum = 0;
    for (int index = 0, count = allOf(player).size(); index < count; index++) {
      sum += Reading.intOf(call(method, player, index));
    }
    return sum;
  }

  private Object call(Method method, Object player, int number) {
    Object[] arguments = Arguments.of(method, number, type -> newDice(type, 6, 1));
    return Terminal.typing("", () -> Calls.call(method, player, arguments));
  }

  private List<Field> diceVariables() {
    return Members.fields(players.type)
      .stream()
      .filter(each -> holdsDice(each.getGenericType()))
      .toList();
  }

  private boolean holdsDice(Type type) {
    return Members.classesIn(type).contains(dice.type);
  }
}
