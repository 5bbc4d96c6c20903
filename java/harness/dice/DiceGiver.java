package referee.harness.dice;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import referee.harness.jvm.Calls;
import referee.harness.jvm.ProbeStopped;
import referee.harness.jvm.Terminal;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Arguments;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/** Gives a player dice, through the student's addDie where that works. */
final class DiceGiver {

  /** Which of addDie's parameters gets the sides (-1 for all), and what other numbers get. */
  private record Order(int sidesAt, int others) {}

  private static final Order ALL_THE_SIDES = new Order(-1, 0);

  private final PlayerDice held;
  private final PlayerClass players;
  private Method addDie;
  private Order order;

  /** Whether addDie made a die of 0 sides, which was then given some. */
  boolean suppliedSides;

  DiceGiver(PlayerDice held) {
    this.held = held;
    players = held.players;
  }

  Method method() {
    if (addDie == null) {
      players.create();
      addDie =
          Members.find(
              players.type,
              "addDie",
              method -> !add(method, orderOf(method), players.create(), 6).isEmpty());
      order = orderOf(addDie);
    }
    return addDie;
  }

  /** Beside the sides there may be a count, for which 1 is right, or an index, for which 0 is. */
  private Order orderOf(Method method) {
    if (Members.numbersTaken(method) == 0 || method.getParameterCount() == 1) return ALL_THE_SIDES;
    List<Order> orders = new ArrayList<>();
    for (int others : new int[] {1, 0}) {
      for (int at = 0; at < method.getParameterCount(); at++) orders.add(new Order(at, others));
    }
    Order fitting = Members.firstThat(orders, each -> addsOneDie(method, each));
    return fitting != null ? fitting : ALL_THE_SIDES;
  }

  private boolean addsOneDie(Method method, Order trial) {
    List<Object> added = add(method, trial, players.create(), 6);
    List<Reading> sides = held.dice.sidesReadings();
    return added.size() == 1 && (sides.isEmpty() || sides.get(0).of(added.get(0)) == 6);
  }

  /** Calls addDie and returns the dice that are new. */
  List<Object> add(Object player, int sides) {
    List<Object> added = add(method(), order, player, sides);
    if (addDie.getParameterCount() == 0) for (Object die : added) supplySides(die, sides);
    return added;
  }

  private List<Object> add(Method method, Order numbers, Object player, int sides) {
    List<Object> known = held.allOf(player);
    Object[] arguments =
        Arguments.of(
            method,
            sides,
            type -> type == held.dice.type ? held.dice.create(sides) : held.ownList(player, type));
    for (int i = 0; i < arguments.length && numbers.sidesAt >= 0; i++) {
      if (i != numbers.sidesAt && arguments[i] instanceof Number) {
        arguments[i] = Arguments.number(method.getParameterTypes()[i], numbers.others);
      }
    }
    Terminal.typing(String.valueOf(sides), () -> Calls.call(method, player, arguments));
    List<Object> added = new ArrayList<>();
    for (Object die : held.allOf(player)) {
      if (!Members.isAmong(die, known) && !Members.isAmong(die, added)) added.add(die);
    }
    return added;
  }

  /**
   * An addDie() without parameters may take its sides from a variable that main sets, and main has
   * not run.
   */
  private void supplySides(Object die, int sides) {
    for (Reading reading : held.dice.sidesReadings()) {
      if (!reading.isGetter() && reading.of(die) == 0) {
        reading.set(die, sides);
        suppliedSides = true;
      }
    }
  }

  /** A player with up to `count` dice, however they can be got into it. */
  Object equipped(String name, int sides, int count) {
    Object player = players.create(name, sides);
    if (!players.mends.has("addDie")) {
      try {
        for (int i = 0; i < count && (i == 0 || held.allOf(player).size() < count); i++) {
          add(player, sides);
        }
      } catch (Absent | ProbeStopped addDiesOwn) {
        // The constructor's dice, or those that are filled in below, serve as well.
      }
    }
    if (held.allOf(player).isEmpty()) held.fill(player, sides, count, false);
    if (held.allOf(player).isEmpty()) throw new Absent("dieVariable");
    return player;
  }
}
