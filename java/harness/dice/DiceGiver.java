package referee.harness.dice;

import java.lang.reflect.Method;
import java.util.List;
import java.util.function.Predicate;
import referee.harness.jvm.Calls;
import referee.harness.jvm.ProbeStopped;
import referee.harness.jvm.Terminal;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Arguments;
import referee.harness.reflect.Lists;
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
    players = held.players();
  }

  Method method() {
    if (addDie != null) return addDie;
    // A constructor that throws must be reported as that, and not as a missing method.
    players.create();
    Predicate<Method> adds = each -> !add(each, orderOf(each), players.create(), 6).isEmpty();
    addDie = players.find("addDie", "(add|give|create|new)(new)?dic?es?", "player.needsAddDie", adds);
    order = orderOf(addDie);
    return addDie;
  }

  /** Beside the sides there may be a count, for which 1 is right, or an index, for which 0 is. */
  private Order orderOf(Method method) {
    if (Members.numbersTaken(method) == 0 || method.getParameterCount() == 1) return ALL_THE_SIDES;
    List<Order> orders = Lists.flatMap(List.of(1, 0), others ->
      Lists.times(method.getParameterCount(), at -> new Order(at, others))
    );
    Order fitting = Lists.firstThat(orders, each -> addsOneDie(method, each));
    return fitting != null ? fitting : ALL_THE_SIDES;
  }

  private boolean addsOneDie(Method method, Order trial) {
    List<Object> added = add(method, trial, players.create(), 6);
    List<Reading> sides = players.dice.sidesReadings();
    return added.size() == 1 && (sides.isEmpty() || sides.get(0).of(added.get(0)) == 6);
  }

  /** Calls addDie and returns the dice that are new. */
  List<Object> add(Object player, int sides) {
    List<Object> added = add(method(), order, player, sides);
    // Without parameters it may take its sides from a variable that main sets, and main has not run.
    if (addDie.getParameterCount() > 0) return added;
    for (Object die : added) suppliedSides |= players.dice.supplySides(die, sides);
    return added;
  }

  private List<Object> add(Method method, Order numbers, Object player, int sides) {
    List<Object> known = held.allOf(player);
    Object[] arguments = Arguments.of(method, sides, type -> held.newDice(type, sides, 1));
    for (int i = 0; i < arguments.length && numbers.sidesAt >= 0; i++) {
      if (i != numbers.sidesAt && arguments[i] instanceof Number) {
        arguments[i] = Arguments.number(method.getParameterTypes()[i], numbers.others);
      }
    }
    Terminal.typing(String.valueOf(sides), () -> Calls.call(method, player, arguments));
    // A new die that lies in two variables counts once.
    return Lists.filter(held.allOf(player), die -> !Lists.isAmong(die, known) && known.add(die));
  }

  /** A player with up to `count` dice, however they can be got into it. */
  Object equipped(String name, int sides, int count) {
    Object player = players.create(name, sides);
    try {
      for (int i = 0; i < count && !players.faulty.has("addDie"); i++) {
        if (i == 0 || held.allOf(player).size() < count) add(player, sides);
      }
    } catch (Absent | ProbeStopped faultOfAddDie) {
      // The constructor's dice, or those that are filled in below, serve as well.
    }
    if (held.allOf(player).isEmpty()) held.fill(player, sides, count, false);
    if (held.allOf(player).isEmpty()) throw new Absent("player.needsDie");
    for (Object die : held.allOf(player)) players.dice.supplySides(die, sides);
    return player;
  }
}
