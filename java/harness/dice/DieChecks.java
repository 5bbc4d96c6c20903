package referee.harness.dice;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import referee.harness.jvm.Results;
import referee.harness.reflect.Fault;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/** The handout's requirements on Die. */
public final class DieChecks {

  private final DieClass dice;
  private final String name;

  public DieChecks(Class<?> type) {
    dice = new DieClass(type);
    name = type.getSimpleName();
  }

  public void keepsSides() {
    if (dice.constructor().getParameterCount() > 1) {
      Results.note("The handout's constructor takes only the number of sides.");
    }
    dice.create(4);
    dice.create(20);
    List<Reading> readings = dice.sidesReadings();
    if (readings.isEmpty()) {
      throw new Fault(
          "new " + name + "(20) must keep its 20 sides, but no variable or getter of it gives 20.");
    }
    Reading sides = readings.get(0);
    if (!sides.isGetter())
      throw new Fault(name + " needs a getter that returns " + sides + ", the number of sides.");
    Object first = dice.create(4);
    dice.create(20);
    if (sides.of(first) != 4) {
      throw new Fault(
          "Making a die with 20 sides changed an earlier die from 4 sides to "
              + sides.of(first)
              + ". The number of sides must not be static.");
    }
  }

  public void storesRoll() {
    Members.noteIfUnlike(dice.rollMethod(), "roll", 0);
    Reading value = dice.ownValue();
    if (!value.isGetter()) {
      throw new Fault(
          name
              + " needs a getter that returns "
              + value
              + ", the current value, without rolling again.");
    }
    Object first = dice.create(6);
    Object second = dice.create(6);
    boolean alwaysAlike = true;
    for (int i = 0; i < DieClass.TRIAL_ROLLS; i++) {
      Object returned = dice.roll(first, 6);
      int shown = value.of(first);
      if (returned instanceof Number number && number.intValue() != shown) {
        throw new Fault(
            "roll() returned " + number + ", but then " + value + " gave " + shown + ".");
      }
      dice.roll(second, 6);
      alwaysAlike &= value.of(second) == shown;
    }
    if (alwaysAlike)
      Results.note("Two dice made together roll the same numbers. Give Random no seed.");
    if (Members.fields(dice.type).stream().noneMatch(DieChecks::isTheHandoutsGenerator)) {
      Results.note("The handout asks for the Random to be a private static field.");
    }
  }

  /** For each "sides:count" of the request, that many rolls of a new die. */
  public List<List<Integer>> sampleRolls(String request) {
    Reading value = Fault.elsewhere(dice::value);
    List<List<Integer>> samples = new ArrayList<>();
    for (String sample : request.split(" ")) {
      String[] sidesAndCount = sample.split(":");
      int sides = Integer.parseInt(sidesAndCount[0]);
      Object die = dice.create(sides);
      List<Integer> rolls = new ArrayList<>();
      for (int left = Integer.parseInt(sidesAndCount[1]); left > 0; left--) {
        dice.roll(die, sides);
        rolls.add(value.of(die));
      }
      samples.add(rolls);
    }
    return samples;
  }

  private static boolean isTheHandoutsGenerator(Field field) {
    return (Random.class.isAssignableFrom(field.getType())
        && Members.isStatic(field)
        && Modifier.isPrivate(field.getModifiers()));
  }
}
