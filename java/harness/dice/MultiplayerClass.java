package referee.harness.dice;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.function.Consumer;
import java.util.function.Predicate;
import referee.harness.jvm.Guard;
import referee.harness.jvm.Obstacle;
import referee.harness.jvm.Results;
import referee.harness.jvm.Terminal;
import referee.harness.reflect.Arguments;
import referee.harness.reflect.Fault;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/** A student's MultiplayerDiceGame, whose helper methods are called without running its main. */
final class MultiplayerClass {

  static final List<String> NAMES = List.of("Alva", "Bartek", "Cecilia", "Dawid", "Ebba");

  /**
   * The number of players, of dice and of sides alike, so that a setting gets it whatever it stands
   * for.
   */
  static final int SETTING = 3;

  final Class<?> type;
  final PlayerClass players;
  private Object instance;

  MultiplayerClass(Class<?> type) {
    this.type = type;
    List<Type> mentioned = new ArrayList<>();
    for (String name : List.of("takeTurn", "getWinners")) {
      Members.named(type, name)
          .forEach(method -> mentioned.addAll(List.of(method.getGenericParameterTypes())));
    }
    Members.methods(type)
        .forEach(method -> mentioned.addAll(List.of(method.getGenericParameterTypes())));
    Members.fields(type).forEach(field -> mentioned.add(field.getGenericType()));
    List<Class<?>> classes =
        mentioned.stream().flatMap(each -> Members.classesIn(each).stream()).toList();
    Class<?> playerType = Members.firstThat(classes, each -> PlayerDice.dieTypeOf(each) != null);
    if (playerType == null)
      playerType =
          Members.firstThat(classes, each -> each.getSimpleName().equalsIgnoreCase("Player"));
    if (playerType == null)
      throw new Fault("takeTurn and getWinners must take the players as an ArrayList<Player>.");
    players = new PlayerClass(playerType);
  }

  /**
   * Runs the check on the method of that name, or else looks for a method of the same shape that
   * passes it.
   */
  void check(String name, String signature, Predicate<Method> hasItsShape, Consumer<Method> check) {
    List<Method> named = Members.named(type, name);
    Method method;
    if (named.isEmpty()) {
      method =
          Members.firstThat(
              Members.methods(type),
              hasItsShape.and(this::takesPlayers).and(each -> passes(() -> check.accept(each))));
      if (method == null)
        throw new Fault(type.getSimpleName() + " needs the method " + signature + ".");
    } else {
      method = named.stream().filter(this::takesPlayers).findFirst().orElse(named.get(0));
      check.accept(method);
    }
    Members.noteIfUnlike(method, name, 1);
    if (!Members.isStatic(method) || !Modifier.isPrivate(method.getModifiers())) {
      Results.note("The handout declares " + name + " private static.");
    }
  }

  static boolean passes(Runnable check) {
    try {
      check.run();
      return true;
    } catch (Fault | Obstacle problem) {
      return false;
    }
  }

  boolean takesOnePlayer(Method method) {
    return !takesPlayers(method) && List.of(method.getParameterTypes()).contains(players.type);
  }

  private boolean takesPlayers(Method method) {
    return List.of(method.getGenericParameterTypes()).stream().anyMatch(this::isPlayerList);
  }

  private boolean isPlayerList(Type candidate) {
    return candidate != players.type && Members.classesIn(candidate).contains(players.type);
  }

  /** Calls a helper with the players. A "press Enter to roll" is answered. */
  Object call(Method method, List<Object> table, Object onePlayer) {
    Object game = Members.isStatic(method) ? null : instance(table);
    for (Field field : settableFields(game)) {
      if (isPlayerList(field.getGenericType()) && !takesPlayers(method)) {
        Guard.write(field, game, Arguments.container(field.getType(), table));
      } else if (field.getType() == Scanner.class && Guard.read(field, game) == null) {
        Guard.write(field, game, new Scanner(System.in));
      }
    }
    Object[] arguments =
        Arguments.of(
            method,
            SETTING,
            each -> each == players.type ? onePlayer : Arguments.container(each, table));
    return Terminal.typing("", () -> Guard.call(method, game, arguments));
  }

  /** Sets the numbers that are still 0, as initialize() would have done from the user's answers. */
  void supplySettings(Method method, List<Object> table) {
    Object game = Members.isStatic(method) ? null : instance(table);
    for (Field field : settableFields(game)) supplySetting(field, game);
    for (Object player : table)
      Members.fields(players.type).forEach(field -> supplySetting(field, player));
  }

  private static void supplySetting(Field field, Object owner) {
    if (!Members.isNumber(field.getType()) || Modifier.isFinal(field.getModifiers())) return;
    Reading setting = new Reading(field);
    if (setting.of(owner) == 0) setting.set(owner, SETTING);
  }

  private List<Field> settableFields(Object game) {
    return Members.fields(type).stream()
        .filter(
            field ->
                Members.isStatic(field) ? !Modifier.isFinal(field.getModifiers()) : game != null)
        .toList();
  }

  private Object instance(List<Object> table) {
    if (instance == null)
      instance = Arguments.instance(type, SETTING, each -> Arguments.container(each, table));
    return instance;
  }

  /**
   * A player may count this game's points apart from DiceGame's, so the check passes if any
   * variable does.
   */
  void withAnyScore(Consumer<Reading> check) {
    List<Reading> scores = Fault.elsewhere(players::scoreCandidates);
    if (Members.isStatic(scores.get(0).member())) {
      throw new Obstacle(
          "Something else must be mended first. The players' score must not be static.");
    }
    try {
      check.accept(scores.get(0));
    } catch (Fault | Obstacle problem) {
      if (scores.stream().skip(1).noneMatch(score -> passes(() -> check.accept(score))))
        throw problem;
    }
  }
}
