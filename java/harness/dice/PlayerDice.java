package referee.harness.dice;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Guard;
import referee.harness.jvm.Obstacle;
import referee.harness.jvm.Results;
import referee.harness.jvm.Terminal;
import referee.harness.reflect.Arguments;
import referee.harness.reflect.Fault;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/** Finds the dice inside a student's player, and gives it more. */
final class PlayerDice {

  private final PlayerClass players;
  final DieClass dice;
  private Method addDie;

  PlayerDice(PlayerClass players) {
    this.players = players;
    dice = players.dice;
    if (dice == null)
      throw new Fault(
          players.type.getSimpleName() + " needs a variable of type Die, or a list of them.");
  }

  /** The class of the player's dice, which may lie one class further in, such as in a cup. */
  static Class<?> dieTypeOf(Class<?> playerType) {
    List<Class<?>> held = classesHeldBy(playerType);
    List<Class<?>> reachable = new ArrayList<>();
    held.forEach(type -> reachable.addAll(classesHeldBy(type)));
    reachable.addAll(held);
    reachable.remove(playerType);
    Class<?> rollable =
        Members.firstThat(reachable, type -> !Members.named(type, "roll").isEmpty());
    if (rollable != null) return rollable;
    return Members.firstThat(
        held, type -> Members.constructors(type).stream().anyMatch(Members::takesNumber));
  }

  private static List<Class<?>> classesHeldBy(Class<?> owner) {
    return Members.fields(owner).stream()
        .flatMap(field -> Members.classesIn(field.getGenericType()).stream())
        .filter(type -> type != owner && !type.isEnum())
        .toList();
  }

  /**
   * The dice by variable: a player may keep one die for DiceGame beside a list for
   * MultiplayerDiceGame.
   */
  List<List<Object>> groupsOf(Object player) {
    List<List<Object>> groups = new ArrayList<>();
    collectGroups(player, groups, true);
    return groups;
  }

  List<Object> allOf(Object player) {
    return groupsOf(player).stream().flatMap(List::stream).toList();
  }

  private void collectGroups(Object owner, List<List<Object>> groups, boolean lookDeeper) {
    for (Field field : Members.fields(owner.getClass())) {
      Object value = Guard.read(field, owner);
      List<Object> items = dice.type.isInstance(value) ? List.of(value) : Members.itemsOf(value);
      if (items != null) {
        if (!items.isEmpty() && dice.type.isInstance(items.get(0))) groups.add(items);
      } else if (lookDeeper && value != null && Bundle.holds(value.getClass())) {
        collectGroups(value, groups, false);
      }
    }
  }

  Method addDieMethod() {
    if (addDie == null) {
      players.create();
      addDie =
          Members.find(
              players.type,
              "addDie",
              any -> true,
              method -> !add(method, players.create(), 6).isEmpty());
    }
    if (addDie == null)
      throw new Fault(
          players.type.getSimpleName() + " needs a method addDie that gives the player a new die.");
    return addDie;
  }

  /** Calls addDie and returns the dice that are new. */
  List<Object> add(Object player, int sides) {
    List<Object> added = add(addDieMethod(), player, sides);
    if (added.isEmpty()) {
      throw new Fault(
          "After "
              + Guard.describe(addDie)
              + " the player has no new die. Store it in the player's own variable.");
    }
    if (addDie.getParameterCount() == 0) added.forEach(die -> supplySides(die, sides));
    return added;
  }

  private List<Object> add(Method method, Object player, int sides) {
    List<Object> before = allOf(player);
    Object[] arguments =
        Arguments.of(
            method, sides, type -> type == dice.type ? dice.create(sides) : ownList(player, type));
    Terminal.typing(String.valueOf(sides), () -> Guard.call(method, player, arguments));
    return allOf(player).stream()
        .filter(die -> before.stream().noneMatch(old -> old == die))
        .toList();
  }

  /**
   * An addDie() without parameters may take its sides from a variable that main sets, and main has
   * not run.
   */
  private void supplySides(Object die, int sides) {
    for (Reading reading : dice.sidesReadings()) {
      if (!reading.isGetter() && reading.of(die) == 0) {
        reading.set(die, sides);
        Results.note("Without main, addDie() makes a die of 0 sides; the check gave it some.");
      }
    }
  }

  /**
   * A player who was given a die `count` times. One whose addDie does not work keeps the
   * constructor's dice.
   */
  Object equipped(String name, int sides, int count) {
    Object player = players.create(name, sides);
    try {
      for (int i = 0; i < count && (i == 0 || allOf(player).size() < count); i++)
        add(player, sides);
    } catch (Fault | Obstacle problem) {
      if (allOf(player).isEmpty()) throw problem;
    }
    return player;
  }

  /**
   * Fills the lists of dice that addDie left empty, which the game then fills in some way of its
   * own.
   */
  @SuppressWarnings("unchecked")
  void fillEmptyLists(Object player, int sides, int count) {
    for (Field field : Members.fields(players.type)) {
      if (!Members.classesIn(field.getGenericType()).contains(dice.type)
          || field.getType() == dice.type) continue;
      Object list = Guard.read(field, player);
      if (list != null && !Members.itemsOf(list).isEmpty()) continue;
      List<Object> fresh = new ArrayList<>();
      while (fresh.size() < count) fresh.add(dice.create(sides));
      if (list instanceof Collection) ((Collection<Object>) list).addAll(fresh);
      else if (!Modifier.isFinal(field.getModifiers()))
        Guard.write(field, player, Arguments.container(field.getType(), fresh));
    }
  }

  /** Calls a method such as rollDice, handing it the player's own dice if it asks for some. */
  Object call(Method method, Object player) {
    return Guard.call(
        method,
        player,
        Arguments.of(
            method, 6, type -> type == dice.type ? allOf(player).get(0) : ownList(player, type)));
  }

  private Object ownList(Object player, Class<?> type) {
    if (!Collection.class.isAssignableFrom(type) && !type.isArray()) return null;
    return Members.fields(players.type).stream()
        .filter(field -> Members.classesIn(field.getGenericType()).contains(dice.type))
        .map(field -> Guard.read(field, player))
        .filter(type::isInstance)
        .findFirst()
        .orElse(null);
  }

  List<Integer> valuesOf(List<Object> group) {
    Reading value = Fault.elsewhere(dice::value);
    return group.stream().map(value::of).toList();
  }
}
