package referee.harness.dice;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.function.Function;
import java.util.function.Predicate;
import referee.harness.jvm.Calls;
import referee.harness.jvm.Json;
import referee.harness.jvm.Terminal;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Arguments;
import referee.harness.reflect.Lists;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;
import referee.harness.reflect.StudentClass;

/** A student's MultiplayerDiceGame, whose helper methods are called without running its main. */
final class MultiplayerClass extends StudentClass {

  /** The number of players, of dice and of sides alike, so that a setting gets it whatever it stands for. */
  static final int SETTING = 3;

  /** Of the copy of the program that {@link Substitutions#program} has just loaded. */
  final PlayerClass players = ReferenceMethods.players;

  private Object instance;

  MultiplayerClass(Experiment experiment) {
    super(experiment.substitutions().program(experiment.type(), playerTypeOf(of(experiment.type())).getName()));
  }

  private static Class<?> playerTypeOf(StudentClass game) {
    List<List<Method>> helpersFirst = List.of(game.named("takeTurn"), game.named("getWinners"), game.methods);
    List<Class<?>> classes = new ArrayList<>();
    for (List<Method> methods : helpersFirst) {
      for (Method method : methods) classes.addAll(Members.classesIn(method.getGenericParameterTypes()));
    }
    classes.addAll(game.classesHeld());
    Class<?> player = Lists.firstThat(classes, each -> PlayerDice.dieTypeOf(each) != null);
    if (player == null) player = Lists.firstThat(classes, each -> each.getSimpleName().equalsIgnoreCase("Player"));
    if (player == null) throw new Absent("helper.needsPlayers");
    return player;
  }

  /**
   * Runs the trial on the method of that name. If there is none, it runs on each method that takes
   * the players and that `returns` a value or not.
   */
  Json.Fields tryOut(String name, boolean returns, Function<Method, Object> trial) {
    List<Object> trials = new ArrayList<>();
    Predicate<Method> observe = each -> trials.add(Json.object("method", each, "seen", trial.apply(each)));
    Method named = Members.meant(named(name), ".*", this::takesPlayers);
    if (named != null) observe.test(named);
    else for (Method method : methods) {
      if (takesPlayers(method) && returns != (method.getReturnType() == void.class)) Lists.holds(method, observe);
    }
    return Json.object("score", players.score(), "trials", trials);
  }

  /** Whether it has variables that main may be meant to fill, beside the players and a Scanner. */
  boolean hasState() {
    Predicate<Field> isSupplied = each -> each.getType() == Scanner.class || isPlayerList(each.getGenericType());
    return Lists.any(fields, each -> !isSupplied.test(each) && !Members.isConstant(each));
  }

  boolean takesPlayers(Method method) {
    return Lists.any(List.of(method.getGenericParameterTypes()), this::isPlayerList);
  }

  private boolean isPlayerList(Type candidate) {
    return Members.holdsSeveral(candidate, players.type);
  }

  /** Calls a helper with the players, and with what else main would have set up. */
  Object call(Method method, List<Object> table, Object onePlayer) {
    Object game = targetOf(method, table);
    for (Field field : fields) {
      if (game == null && !Members.isStatic(field)) continue;
      if (isPlayerList(field.getGenericType()) && !takesPlayers(method)) {
        seat(field, game, table);
      } else if (field.getType() == Scanner.class && Calls.read(field, game) == null) {
        Calls.write(field, game, new Scanner(System.in));
      }
    }
    Function<Class<?>, Object> seated = each -> each == players.type ? onePlayer : Arguments.container(each, table);
    return Arguments.call(method, game, SETTING, seated);
  }

  @SuppressWarnings("unchecked")
  private static void seat(Field field, Object game, List<Object> table) {
    if (!Members.isStatic(field) || !Members.isFinal(field)) {
      Calls.write(field, game, Arguments.container(field.getType(), table));
    } else if (Calls.read(field, game) instanceof ArrayList<?> list) {
      list.clear();
      ((List<Object>) list).addAll(table);
    }
  }

  /** Sets the numbers that are still 0, as initialize() would have done from the user's answers. */
  void supplySettings(Method method, List<Object> table) {
    Reading.setUnset(variables, targetOf(method, table), SETTING);
    for (Object player : table) Reading.setUnset(players.variables, player, SETTING);
  }

  /** The one game that is made, or null for a static method. */
  private Object targetOf(Method method, List<Object> table) {
    if (Members.isStatic(method)) return null;
    if (instance != null) return instance;
    Function<Class<?>, Object> seated = each -> Arguments.container(each, table);
    return (instance = Terminal.typing("" + SETTING, () -> Arguments.call(constructors.get(0), null, SETTING, seated)));
  }
}
