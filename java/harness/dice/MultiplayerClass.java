package referee.harness.dice;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.function.Function;
import java.util.stream.Stream;
import referee.harness.jvm.Calls;
import referee.harness.jvm.Json;
import referee.harness.jvm.Terminal;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Arguments;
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

  MultiplayerClass(Class<?> type, PlayerClass players) {
    this.type = type;
    this.players = players;
  }

  static Class<?> playerTypeOf(Class<?> game) {
    List<Method> methods = new ArrayList<>(Members.named(game, "takeTurn"));
    methods.addAll(Members.named(game, "getWinners"));
    methods.addAll(Members.methods(game));
    List<Class<?>> classes = new ArrayList<>();
    for (Method method : methods) {
      for (Type each : method.getGenericParameterTypes()) classes.addAll(Members.classesIn(each));
    }
    for (Field field : Members.fields(game)) {
      classes.addAll(Members.classesIn(field.getGenericType()));
    }
    Class<?> player = Members.firstThat(classes, each -> PlayerDice.dieTypeOf(each) != null);
    if (player == null) player = Members.firstThat(classes, each -> each.getSimpleName().equalsIgnoreCase("Player"));
    if (player == null) throw new Absent("players");
    return player;
  }

  /**
   * Runs the trial on the method of that name. If there is none, it runs on each method that takes
   * the players and that `returns` a value or not.
   */
  Map<String, Object> tryOut(String name, boolean returns, Function<Method, Object> trial) {
    List<Method> named = Members.named(type, name);
    List<Object> trials = new ArrayList<>();
    if (!named.isEmpty()) {
      Method taking = Members.firstThat(named, this::takesPlayers);
      trials.add(observe(taking != null ? taking : named.get(0), trial));
    }
    for (Method method : named.isEmpty() ? Members.methods(type) : List.<Method>of()) {
      if (!takesPlayers(method) || returns == (method.getReturnType() == void.class)) continue;
      Members.holds(method, each -> trials.add(observe(each, trial)));
    }
    return Json.object("score", players.score(), "trials", trials);
  }

  private static Object observe(Method method, Function<Method, Object> trial) {
    return Json.object("method", method, "seen", trial.apply(method));
  }

  /** Whether it has variables that main may be meant to fill, beside the players and a Scanner. */
  boolean hasState() {
    for (Field field : Members.fields(type)) {
      boolean isSupplied = field.getType() == Scanner.class || isPlayerList(field.getGenericType());
      if (!isSupplied && !Members.isConstant(field)) return true;
    }
    return false;
  }

  boolean takesOnePlayer(Method method) {
    return !takesPlayers(method) && Members.takes(method, players.type);
  }

  private boolean takesPlayers(Method method) {
    return Stream.of(method.getGenericParameterTypes()).anyMatch(this::isPlayerList);
  }

  private boolean isPlayerList(Type candidate) {
    return candidate != players.type && Members.classesIn(candidate).contains(players.type);
  }

  /** Calls a helper with the players, and with what else main would have set up. */
  Object call(Method method, List<Object> table, Object onePlayer) {
    Object game = Members.isStatic(method) ? null : instance(table);
    for (Field field : Members.fields(type)) {
      if (game == null && !Members.isStatic(field)) continue;
      if (isPlayerList(field.getGenericType()) && !takesPlayers(method)) {
        seat(field, game, table);
      } else if (field.getType() == Scanner.class && Calls.read(field, game) == null) {
        Calls.write(field, game, new Scanner(System.in));
      }
    }
    Object[] arguments = Arguments.of(method, SETTING, each ->
      each == players.type ? onePlayer : Arguments.container(each, table)
    );
    return Calls.call(method, game, arguments);
  }

  @SuppressWarnings("unchecked")
  private static void seat(Field field, Object game, List<Object> table) {
    if (!Members.isStatic(field) || !Modifier.isFinal(field.getModifiers())) {
      Calls.write(field, game, Arguments.container(field.getType(), table));
    } else if (Calls.read(field, game) instanceof ArrayList<?> list) {
      list.clear();
      ((List<Object>) list).addAll(table);
    }
  }

  /** Sets the numbers that are still 0, as initialize() would have done from the user's answers. */
  void supplySettings(Method method, List<Object> table) {
    Object game = Members.isStatic(method) ? null : instance(table);
    Reading.setUnset(Reading.variablesOf(type), game, SETTING);
    for (Object player : table) Reading.setUnset(Reading.variablesOf(players.type), player, SETTING);
  }

  private Object instance(List<Object> table) {
    if (instance == null) {
      Function<Class<?>, Object> seated = each -> Arguments.container(each, table);
      instance = Terminal.typing("" + SETTING, () -> Arguments.instance(type, SETTING, seated));
    }
    return instance;
  }
}
