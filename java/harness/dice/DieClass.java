package referee.harness.dice;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.IntStream;
import referee.harness.jvm.Guard;
import referee.harness.reflect.Arguments;
import referee.harness.reflect.Fault;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/** A student's die, with its members told apart by what they do. */
final class DieClass {

  /** A fair die shows one face this many times in a row less than once in 10^30. */
  static final int TRIAL_ROLLS = 80;

  final Class<?> type;
  private Constructor<?> constructor;
  private Method roll;
  private Reading value;

  DieClass(Class<?> type) {
    this.type = type;
  }

  Constructor<?> constructor() {
    if (constructor == null)
      constructor = Members.firstThat(Members.constructors(type), Members::takesNumber);
    if (constructor == null) {
      throw new Fault(
          type.getSimpleName() + " needs a constructor that takes the number of sides as an int.");
    }
    return constructor;
  }

  Object create(int sides) {
    Constructor<?> maker = constructor != null ? constructor : Fault.elsewhere(this::constructor);
    return Guard.create(maker, Arguments.of(maker, sides));
  }

  /** The getters and fields that give a new die's number of sides. */
  List<Reading> sidesReadings() {
    return Reading.allOf(type).stream()
        .filter(reading -> Members.holds(() -> givesSides(reading)))
        .toList();
  }

  /** Several sizes, since a constructor that rolls may hit the top face by luck. */
  private boolean givesSides(Reading reading) {
    return IntStream.of(4, 6, 8, 12, 20, 20, 20, 20)
        .allMatch(sides -> reading.of(create(sides)) == sides);
  }

  Method rollMethod() {
    if (roll == null) {
      create(6);
      roll =
          Members.find(
              type,
              "roll",
              any -> true,
              method -> method.getParameterCount() == 0 && storedBy(method) != null);
    }
    if (roll == null) throw new Fault(type.getSimpleName() + " needs a method public void roll().");
    return roll;
  }

  Object roll(Object die, int sides) {
    return roll(rollMethod(), die, sides);
  }

  /** Where the die shows its value: a getter if it has one, or else a field. */
  Reading value() {
    if (value != null) return value;
    // A roll that throws must be reported as that, and not as a missing value.
    Object die = create(6);
    for (int i = 0; i < TRIAL_ROLLS; i++) roll(die, 6);
    value = storedBy(roll);
    if (value != null) return value;
    String returned =
        roll.getReturnType() == void.class ? "" : " Returning the number is not enough.";
    throw new Fault(
        Guard.describe(roll)
            + " must store a new random value in the die, but in "
            + TRIAL_ROLLS
            + " rolls none of the die's variables changed."
            + returned);
  }

  /** As `value`, for checks that hold several dice at once. */
  Reading ownValue() {
    Reading reading = value();
    Object first = create(6);
    Object second = create(6);
    for (int i = 0; i < TRIAL_ROLLS; i++) {
      int shown = reading.of(first);
      roll(second, 6);
      if (reading.of(first) != shown) {
        throw new Fault(
            "Rolling one die changed the value of another. The value must not be static.");
      }
    }
    return reading;
  }

  private static Object roll(Method method, Object die, int sides) {
    return method.getParameterCount() == 0
        ? Guard.call(method, die)
        : Guard.call(method, die, Arguments.of(method, sides));
  }

  private Reading storedBy(Method method) {
    List<Reading> readings = Reading.allOf(type);
    Reading face = Members.firstThat(readings, reading -> follows(method, reading, true));
    return face != null
        ? face
        : Members.firstThat(readings, reading -> follows(method, reading, false));
  }

  /**
   * Whether the reading changes with rolls and only with rolls. A count of rolls does too, but it
   * never falls.
   */
  private boolean follows(Method method, Reading reading, boolean mustFall) {
    Object die = create(6);
    boolean rose = false;
    boolean fell = false;
    int before = 0;
    for (int i = 0; i < TRIAL_ROLLS; i++) {
      roll(method, die, 6);
      int now = reading.of(die);
      if (reading.of(die) != now) return false;
      rose |= i > 0 && now > before;
      fell |= i > 0 && now < before;
      before = now;
    }
    return fell || (rose && !mustFall);
  }
}
