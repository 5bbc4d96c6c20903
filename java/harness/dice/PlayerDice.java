package referee.harness.dice;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Calls;
import referee.harness.jvm.ProbeStopped;
import referee.harness.jvm.Terminal;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Arguments;
import referee.harness.reflect.Members;

/** Finds the dice inside a student's player. */
final class PlayerDice {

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

  void rollEach(Object player) {
    for (Object die : allOf(player)) dice.roll(die, 6);
  }

  /** Puts dice straight into the variables that have none; into the lists alone if `onlyLists`. */
  @SuppressWarnings("unchecked")
  void fill(Object player, int sides, int count, boolean onlyLists) {
    for (Field field : diceVariables()) {
      Object held = Calls.read(field, player);
      boolean isFinal = Modifier.isFinal(field.getModifiers());
      if (field.getType() == dice.type) {
        if (held == null && !onlyLists && !isFinal) Calls.write(field, player, dice.create(sides));
      } else if (held == null || List.of().equals(Members.itemsOf(held))) {
        List<Object> fresh = new ArrayList<>();
        while (fresh.size() < count) fresh.add(dice.create(sides));
        if (held instanceof Collection) ((Collection<Object>) held).addAll(fresh);
        else if (!isFinal) Calls.write(field, player, Arguments.container(field.getType(), fresh));
      }
    }
  }

  /** Puts a new die in each of the player's lists of dice, and in place of a single die. */
  @SuppressWarnings("unchecked")
  void add(Object player, int sides) {
    for (Field field : diceVariables()) {
      Object die = dice.create(sides);
      if (Calls.read(field, player) instanceof Collection<?> held) {
        ((Collection<Object>) held).add(die);
      } else if (field.getType() == dice.type) {
        Calls.write(field, player, die);
      } else {
        Calls.write(field, player, Arguments.container(field.getType(), List.of(die)));
      }
    }
  }

  /** Calls a method such as rollDice, with the player's own dice and Enter if it asks for them. */
  Object call(Method method, Object player) {
    return Terminal.typing("", () -> callAsDeclared(method, player));
  }

  private Object callAsDeclared(Method method, Object player) {
    if (method.getParameterCount() == 0) return Calls.call(method, player);
    try {
      return call(method, player, 6);
    } catch (ProbeStopped thrown) {
      boolean isIndex = thrown.getCause() instanceof IndexOutOfBoundsException;
      if (!isIndex || Members.numbersTaken(method) != 1) throw thrown;
    }
    // The number was not the sides, but which of the dice is meant.
    int sum = 0;
    for (int index = 0, count = allOf(player).size(); index < count; index++) {
      if (call(method, player, index) instanceof Number value) sum += value.intValue();
    }
    return sum;
  }

  private Object call(Method method, Object player, int number) {
    Function<Class<?>, Object> ownDice =
        type -> type == dice.type ? allOf(player).get(0) : ownList(player, type);
    return Calls.call(method, player, Arguments.of(method, number, ownDice));
  }

  /** The player's list or array of dice, if it is of that type. */
  Object ownList(Object player, Class<?> type) {
    if (!Collection.class.isAssignableFrom(type) && !type.isArray()) return null;
    for (Field field : diceVariables()) {
      if (type.isInstance(Calls.read(field, player))) return Calls.read(field, player);
    }
    return null;
  }

  private List<Field> diceVariables() {
    List<Field> variables = new ArrayList<>();
    for (Field field : Members.fields(players.type)) {
      if (Members.classesIn(field.getGenericType()).contains(dice.type)) variables.add(field);
    }
    return variables;
  }
}
