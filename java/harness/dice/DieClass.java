package referee.harness.dice;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import referee.harness.jvm.Calls;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Arguments;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/** A student's die, with its members told apart by what they do. */
class DieClass {

  /** So many rolls of a fair die never fall, from one to the next, less than once in 10^17. */
  static final int TRIAL_ROLLS = 30;

  /**
   * Many, since a constructor that rolls may hit the top face by luck. None is above six: a die
   * that refuses those answers for it under another requirement.
   */
  private static final int[] TRIAL_SIZES = {4, 6, 4, 6, 6, 6, 6, 6, 6, 6};

  final Class<?> type;

  /** The one that takes the sides, if there is one. */
  final Constructor<?> constructor;

  private List<Reading> sidesReadings;
  private Method roll;
  private Reading value;

  DieClass(Class<?> type) {
    this.type = type;
    constructor = constructorOf(type);
  }

  static Constructor<?> constructorOf(Class<?> type) {
    for (Constructor<?> each : Members.constructors(type)) {
      if (Members.numbersTaken(each) > 0) return each;
    }
    return null;
  }

  /** A die that does not keep its sides gets them in its unset variables, so that it can roll. */
  Object create(int sides) {
    Object die = construct(sides);
    if (!sidesReadings().isEmpty()) return die;
    for (Reading variable : Reading.variablesOf(type)) {
      if (variable.of(die) == 0) variable.set(die, sides);
    }
    return die;
  }

  Object construct(int sides) {
    if (constructor == null) return Arguments.instance(type, sides, null);
    return Calls.create(constructor, Arguments.of(constructor, sides));
  }

  /** The getters and fields that give a new die's number of sides. */
  List<Reading> sidesReadings() {
    if (sidesReadings != null) return sidesReadings;
    sidesReadings = new ArrayList<>();
    for (Reading reading : Reading.allOf(type)) {
      if (!isNamedRoll(reading) && Members.holds(reading, this::givesSides)) {
        sidesReadings.add(reading);
      }
    }
    return sidesReadings;
  }

  private static boolean isNamedRoll(Reading reading) {
    return reading.isGetter() && reading.member.getName().equalsIgnoreCase("roll");
  }

  private boolean givesSides(Reading reading) {
    for (int sides : TRIAL_SIZES) {
      if (reading.of(construct(sides)) != sides) return false;
    }
    return true;
  }

  Method rollMethod() {
    if (roll == null) {
      // A constructor that throws must be reported as that, and not as a missing method.
      create(6);
      roll =
          Members.find(
              type, "roll", method -> method.getParameterCount() == 0 && storedBy(method) != null);
    }
    return roll;
  }

  Object roll(Object die, int sides) {
    return roll(rollMethod(), die, sides);
  }

  /** Where the die shows its value: a getter if it has one, or else a field, or else null. */
  Reading storedValue() {
    if (value != null) return value;
    // A roll that throws must be reported as that, and not as a missing value.
    Object die = create(6);
    for (int i = 0; i < TRIAL_ROLLS; i++) roll(die, 6);
    return value = storedBy(roll);
  }

  int valueOf(Object die) {
    if (storedValue() == null) throw new Absent("value");
    return storedValue().of(die);
  }

  private static Object roll(Method method, Object die, int sides) {
    return method.getParameterCount() == 0
        ? Calls.call(method, die)
        : Calls.call(method, die, Arguments.of(method, sides));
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
