package referee.harness.dice;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import referee.harness.chance.Chance;
import referee.harness.chance.Clocks;
import referee.harness.jvm.Json;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/** Makes and rolls dice. src/grader/labs/dice/dieChecks.ts describes and judges what is seen. */
final class DieExperiments {

  private final DieClass dice;

  DieExperiments(Class<?> type) {
    dice = new DieClass(type);
  }

  Map<String, Object> sides() {
    if (dice.constructor == null) throw new Absent("sidesConstructor");
    Object first = dice.construct(4);
    List<Object> readings = new ArrayList<>();
    for (Reading reading : dice.sidesReadings()) readings.add(Members.toJson(reading.member));
    dice.construct(6);
    return Json.object(
        "maker", Members.toJson(dice.constructor),
        "readings", readings,
        "sidesOfFirst", readings.isEmpty() ? null : dice.sidesReadings().get(0).of(first));
  }

  Map<String, Object> roll() {
    Reading value = dice.storedValue();
    List<Object> generators = new ArrayList<>();
    for (Field field : Members.fields(dice.type)) {
      if (Random.class.isAssignableFrom(field.getType())) generators.add(Members.toJson(field));
    }
    Map<String, Object> seen =
        Json.object(
            "roll", Members.toJson(dice.rollMethod()),
            "returnsNumber", Members.isNumber(dice.rollMethod().getReturnType()),
            "generators", generators);
    if (value == null) return seen;

    long clockReadings = Clocks.millisReadings();
    seen.put("value", Members.toJson(value.member));
    seen.put("rolls", rollPair(value));
    seen.put("clockReadings", Clocks.millisReadings() - clockReadings);
    Chance.dictate(null);
    seen.put("seededRolls", rollPair(value));
    return seen;
  }

  private List<Object> rollPair(Reading value) {
    Object first = dice.create(6);
    Object second = dice.create(6);
    List<Object> rolls = new ArrayList<>();
    for (int i = 0; i < DieClass.TRIAL_ROLLS; i++) {
      Object returned = dice.roll(first, 6) instanceof Number number ? number.intValue() : null;
      int shown = value.of(first);
      dice.roll(second, 6);
      rolls.add(
          Json.object(
              "returned", returned,
              "shown", shown,
              "shownLater", value.of(first),
              "other", value.of(second)));
    }
    return rolls;
  }

  /** For each size, `count` rolls of a new die: what it stores, or else what roll returns. */
  Map<String, Object> samples(List<?> sizes, int count) {
    // Under its own seed a die may never change, which would hide where it keeps its value.
    Chance.dictate(draw -> null);
    Reading value = dice.storedValue();
    Chance.dictate(null);
    List<List<Integer>> samples = new ArrayList<>();
    for (Object size : sizes) {
      int sides = (Integer) size;
      Object die = dice.create(sides);
      List<Integer> rolls = new ArrayList<>();
      while (rolls.size() < count) {
        Object returned = dice.roll(die, sides);
        boolean onlyReturns = value == null && returned instanceof Number;
        rolls.add(onlyReturns ? ((Number) returned).intValue() : dice.valueOf(die));
      }
      samples.add(rolls);
    }
    return Json.object("samples", samples);
  }
}
