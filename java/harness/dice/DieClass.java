package referee.harness.dice;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.List;
import java.util.function.Predicate;
import referee.harness.reflect.Arguments;
import referee.harness.reflect.Lists;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;
import referee.harness.reflect.StudentClass;

/** A student's die, with its members told apart by what they do. */
class DieClass extends StudentClass {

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

  /** The one that takes the sides, or null. */
  final Constructor<?> constructor = Lists.firstThat(constructors, each -> Members.numbersTaken(each) > 0);

  List<Reading> sidesReadings;
  private List<Reading> ignoredSides;
  private Method roll;
  private Reading value;

  DieClass(Class<?> type) {
    super(type);
  }

  Object construct(int sides) {
    return Arguments.call(constructor != null ? constructor : constructors.get(0), null, sides);
  }

  /** A die that has these sides even if its constructor fails to keep them. */
  Object create(int sides) {
    Object die = construct(sides);
    if (!sidesReadings().isEmpty()) return die;
    if (ignoredSides == null) ignoredSides = Lists.filter(variables, this::isFixedSides);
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
    return Reading.setUnset(sidesReadings().isEmpty() ? variables : sidesReadings(), die, sides);
  }

  /** The getters and fields that give the die's number of sides. */
  List<Reading> sidesReadings() {
    if (sidesReadings != null) return sidesReadings;
    sidesReadings = Lists.filter(readings, each -> !each.isNamed(ROLL_NAMES) && Lists.holds(each, this::givesSides));
    // Beside getSides, another getter of the same number is likely a faulty getter of the value.
    if (Lists.any(sidesReadings, each -> each.isGetter() && each.isNamed(SIDES_NAMES))) {
      sidesReadings.removeIf(each -> each.isGetter() && !each.isNamed(SIDES_NAMES));
    }
    return sidesReadings;
  }

  /** A value that merely starts at the number of sides changes with the first roll. */
  private boolean givesSides(Reading reading) {
    Method rolling = Lists.firstThat(methods, each -> Members.isNamed(each, ROLL_NAMES));
    for (int sides : TRIAL_SIZES) {
      Object die = construct(sides);
      if (reading.of(die) != sides) return false;
      if (rolling == null || reading.isNamed(SIDES_NAMES)) continue;
      Reading.setUnset(variables, die, sides);
      Lists.holds(rolling, method -> Arguments.call(method, die, sides) != null);
      if (reading.of(die) != sides) return false;
    }
    return true;
  }

  Method rollMethod() {
    if (roll != null) return roll;
    // A constructor that throws must be reported as that, and not as a missing method.
    create(6);
    Predicate<Method> rolls = method -> method.getParameterCount() == 0 && storedBy(method, readings) != null;
    return (roll = find("roll", ROLL_NAMES, "die.needsRoll", rolls));
  }

  Object roll(Object die, int sides) {
    return Arguments.call(rollMethod(), die, sides);
  }

  /** Where the die shows its value: a getter if it has one, or else a field, or else null. */
  Reading storedValue() {
    if (value != null) return value;
    // A roll that throws must be reported as that, and not as a missing value.
    Object die = create(6);
    for (int i = 0; i < TRIAL_ROLLS; i++) roll(die, 6);
    return (value = storedBy(roll, readings));
  }

  /** The field that has the value, or else as {@link #storedValue}. */
  Reading valueField() {
    Reading field = storedBy(rollMethod(), variables);
    return field != null ? field : storedValue();
  }

  int valueOf(Object die) {
    return storedValue() == null ? 0 : storedValue().of(die);
  }

  /** A count of rolls changes with each roll too, so one that also goes down is taken first. */
  private Reading storedBy(Method method, List<Reading> candidates) {
    List<Reading> others = Lists.filter(candidates, each -> !sidesReadings().contains(each));
    Reading face = Lists.firstThat(others, each -> changesOnlyBy(method, each, true));
    if (face != null) return face;
    return Lists.firstThat(others, each -> !each.isNamed(COUNT_NAMES) && changesOnlyBy(method, each, false));
  }

  private boolean changesOnlyBy(Method method, Reading reading, boolean mustGoDown) {
    Object die = create(6);
    boolean changed = false;
    for (int i = 0, before = 0; i < TRIAL_ROLLS; i++) {
      Arguments.call(method, die, 6);
      int now = reading.of(die);
      if (reading.of(die) != now) return false;
      changed |= i > 0 && (mustGoDown ? now < before : now != before);
      before = now;
    }
    return changed;
  }
}
