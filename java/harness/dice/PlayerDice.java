package referee.harness.dice;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Calls;
import referee.harness.jvm.ProbeStopped;
import referee.harness.jvm.Terminal;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Arguments;
import referee.harness.reflect.Lists;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;
import referee.harness.reflect.StudentClass;

/** Finds the dice inside a student's player. */
record PlayerDice(PlayerClass players, DieClass dice) {
  private static final String SUM_NAMES = "(dic?e|last|current|rolled|roll|tärnings?)+(val|v[äa]rde|result|roll).*";

  PlayerDice(PlayerClass players) {
    this(players, players.dice);
    if (dice() == null) throw new Absent("player.needsDie");
  }

  /** The class of the player's dice, which may lie one class further in, such as in a cup. */
  static Class<?> dieTypeOf(Class<?> player) {
    List<Class<?>> held = classesHeldBy(player);
    List<Class<?>> reachable = Lists.flatMap(held, PlayerDice::classesHeldBy);
    reachable.addAll(held);
    Predicate<Class<?>> rolls = each -> each != player && !StudentClass.of(each).named("roll").isEmpty();
    Class<?> rolling = Lists.firstThat(reachable, rolls);
    return rolling != null ? rolling : Lists.firstThat(held, each -> new DieClass(each).constructor != null);
  }

  private static List<Class<?>> classesHeldBy(Class<?> owner) {
    return Lists.filter(StudentClass.of(owner).classesHeld(), each -> each != owner && !each.isEnum());
  }

  /** The dice by variable: a player may keep one die for DiceGame beside a list for MultiplayerDiceGame. */
  private List<List<Object>> groupsOf(Object owner, boolean lookDeeper) {
    List<List<Object>> groups = new ArrayList<>();
    for (Field field : StudentClass.fieldsOf(owner)) {
      Object value = Calls.read(field, owner);
      List<Object> items = dice.type.isInstance(value) ? List.of(value) : Lists.itemsOf(value);
      if (items != null) {
        if (!items.isEmpty() && dice.type.isInstance(items.get(0))) groups.add(items);
      } else if (lookDeeper && value != null && Bundle.holds(value.getClass())) {
        groups.addAll(groupsOf(value, false));
      }
    }
    return groups;
  }

  List<Object> allOf(Object player) {
    return Lists.flatMap(groupsOf(player, true), group -> group);
  }

  /** What the dice show now, by variable. */
  List<List<Integer>> facesOf(Object player) {
    return Lists.map(groupsOf(player, true), group -> Lists.map(group, dice::valueOf));
  }

  /** As a working rollDice, which may also note the sum in the player for getDieValue to return. */
  void rollEach(Object player) {
    int sum = 0;
    for (Object die : allOf(player)) {
      dice.roll(die, 6);
      sum += dice.valueOf(die);
    }
    for (Reading variable : players.variables) if (variable.isNamed(SUM_NAMES)) variable.set(player, sum);
  }

  /** Puts dice straight into the variables that have none; into the lists alone if `onlyLists`. */
  void fill(Object player, int sides, int count, boolean onlyLists) {
    for (Field field : diceVariables()) {
      Object held = Calls.read(field, player);
      boolean isEmpty = held == null || List.of().equals(Lists.itemsOf(held));
      if (isEmpty && !(onlyLists && field.getType() == dice.type)) put(field, player, sides, count);
    }
  }

  /** Puts a new die in each of the player's lists of dice, and in place of a single die. */
  void add(Object player, int sides) {
    for (Field field : diceVariables()) put(field, player, sides, 1);
  }

  @SuppressWarnings("unchecked")
  private void put(Field field, Object player, int sides, int count) {
    if (Calls.read(field, player) instanceof Collection<?> held) {
      for (int i = 0; i < count; i++) ((Collection<Object>) held).add(dice.create(sides));
    } else if (!Members.isStatic(field) || !Members.isFinal(field)) {
      Calls.write(field, player, newDice(field.getType(), sides, count));
    }
  }

  /** New dice as a value of that type, which is a die, a list or an array; otherwise null. */
  Object newDice(Class<?> type, int sides, int count) {
    if (type == dice.type) return dice.create(sides);
    if (!type.isArray() && !Collection.class.isAssignableFrom(type)) return null;
    return Arguments.container(type, Lists.times(count, index -> dice.create(sides)));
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
    return DiceHistory.sum(Lists.times(allOf(player).size(), index -> Reading.intOf(call(method, player, index))));
  }

  private Object call(Method method, Object player, int number) {
    Object[] arguments = Arguments.of(method, number, type -> newDice(type, 6, 1));
    return Terminal.typing("", () -> Calls.call(method, player, arguments));
  }

  private List<Field> diceVariables() {
    return Lists.filter(players.fields, each -> Members.classesIn(each.getGenericType()).contains(dice.type));
  }
}
