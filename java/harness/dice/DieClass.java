package referee.harness.dice;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.List;
import java.util.function.Predicate;
import referee.harness.jvm.Calls;
import referee.harness.reflect.Arguments;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/** A student's die, with its members told apart by what they do. */
class DieClass {

  /** The chance that so many rolls of a fair die never go down is below 10^-17. */
  static final int TRIAL_ROLLS = 30;

  static final String SIDES_NAMES = ".*(sides|sidor|faces|max|size).*";
  static final String ROLL_NAMES = "(roll|throw|toss|kasta|rulla|slå)(dic?e|tärning)?";
  private static final String COUNT_NAMES = ".*(count|times|rolls|throws|antal).*";

  /**
   * Many, since a constructor that rolls may hit the top face by luck. None is above six: a die
   * that refuses those fails another requirement for it.
   */
  private static final int[] TRIAL_SIZES = { 4, 6, 4, 6, 6, 6, 6, 6, 6, 6 };

  final Class<?> type;

  /** The one that takes the sides, or null. */
  final Constructor<?> constructor;

  List<Reading> sidesReadings;
  private List<Reading> ignoredSides;
  private Method roll;
  private Reading value;

  DieClass(Class<?> type) {
    this.type = type;
    constructor = constructorOf(type);
  }

  static Constructor<?> constructorOf(Class<?> type) {
    return Members.firstThat(Members.constructors(type), each -> Members.numbersTaken(each) > 0);
  }

  Object construct(int sides) {
    if (constructor == null) return Arguments.instance(type, sides, null);
    return Calls.create(constructor, Arguments.of(constructor, sides));
  }

  /** A die that has these sides even if its constructor fails to keep them. */
  Object create(int sides) {
    Object die = construct(sides);
    if (!sidesReadings().isEmpty()) return die;
    if (ignoredSides == null) {
      ignoredSides = Reading.variablesOf(type);
      ignoredSides.removeIf(each -> !isFixedSides(each));
    }
    for (Reading variable : ignoredSides) variable.set(die, sides);
    supplySides(die, sides);
    return die;
  }

  private boolean isFixedSides(Reading variable) {
    int sides = variable.of(construct(4));
    return sides == variable.of(construct(6)) && (sides == 6 || variable.isNamed(SIDES_NAMES));
  }

  /** Gives sides to a die that has 0, as when main is meant to set them. True if it had 0. */
  boolean supplySides(Object die, int sides) {
    return Reading.setUnset(sidesReadings().isEmpty() ? Reading.variablesOf(type) : sidesReadings(), die, sides);
  }

  /** The getters and fields that give the die's number of sides. */
  List<Reading> sidesReadings() {
    if (sidesReadings != null) return sidesReadings;
    List<Reading> readings = Reading.allOf(type);
    readings.removeIf(each -> each.isNamed(ROLL_NAMES) || !Members.holds(each, this::givesSides));
    // Beside getSides, another getter of the same number is likely a faulty getter of the value.
    if (readings.stream().anyMatch(each -> each.isGetter() && each.isNamed(SIDES_NAMES))) {
      readings.removeIf(each -> each.isGetter() && !each.isNamed(SIDES_NAMES));
    }
    return (sidesReadings = readings);
  }

  /** A value that merely starts at the number of sides changes with the first roll. */
  private boolean givesSides(Reading reading) {
    Method rolling = reading.isNamed(SIDES_NAMES) ? null : Members.firstNamed(Members.methods(type), ROLL_NAMES);
    for (int sides : TRIAL_SIZES) {
      Object die = construct(sides);
      if (reading.of(die) != sides) return false;
      if (rolling == null) continue;
      Reading.setUnset(Reading.variablesOf(type), die, sides);
      Members.holds(rolling, method -> roll(method, die, sides) != null);
      if (reading.of(die) != sides) return false;
    }
    return true;
  }

  Method rollMethod() {
    if (roll != null) return roll;
    // A constructor that throws must be reported as that, and not as a missing method.
    create(6);
    Predicate<Method> rolls = method ->
      method.getParameterCount() == 0 && storedBy(method, Reading.allOf(type)) != null;
    return (roll = Members.find(type, "roll", ROLL_NAMES, rolls));
  }

  Object roll(Object die, int sides) {
    return roll(rollMethod(), die, sides);
  }

  private static Object roll(Method method, Object die, int sides) {
    return Calls.call(method, die, Arguments.of(method, sides));
  }

  /** Where the die shows its value: a getter if it has one, or else a field, or else null. */
  Reading storedValue() {
    if (value != null) return value;
    // A roll that throws must be reported as that, and not as a missing value.
    Object die = create(6);
    for (int i = 0; i < TRIAL_ROLLS; i++) roll(die, 6);
    return (value = storedBy(roll, Reading.allOf(type)));
  }

  /** The field that has the value, or else as {@link #storedValue}. */
  Reading valueField() {
    Reading field = storedBy(rollMethod(), Reading.variablesOf(type));
    return field != null ? field : storedValue();
  }

  int valueOf(Object die) {
    return storedValue() == null ? 0 : storedValue().of(die);
  }

  /** A count of rolls changes with each roll too, so one that also goes down is taken first. */
  private Reading storedBy(Method method, List<Reading> readings) {
    readings.removeAll(sidesReadings());
    Reading face = Members.firstThat(readings, each -> changesOnlyBy(method, each, true));
    if (face != null) return face;
    return Members.firstThat(readings, each -> !each.isNamed(COUNT_NAMES) && changesOnlyBy(method, each, false));
  }

  private boolean changesOnlyBy(Method method, Reading reading, boolean mustGoDown) {
    Object die = create(6);
    boolean changed = false;
    for (int i = 0, before = 0; i < TRIAL_ROLLS; i++) {
      roll(method, die, 6);
      int now = reading.of(die);
      if (reading.of(die) != now) return false;
      changed |= i > 0 && (mustGoDown ? now < before : now != before);
      before = now;
    }
    return changed;
  }
}
