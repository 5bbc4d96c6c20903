package referee.harness.dice;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import referee.harness.chance.Chance;
import referee.harness.chance.Clocks;
import referee.harness.jvm.Json;
import referee.harness.jvm.ProbeStopped;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/** Makes and rolls dice. src/grader/labs/dice/dieChecks.ts describes and judges what is seen. */
final class DieExperiments {

  private static final String VALUE_GETTERS =
    "(?!" + DieClass.SIDES_NAMES + ")" + Members.GET + ".*(val|v[äa]rde|face|result).*";

  private DieClass dice;

  /** What the constructor threw, if anything. It may have rolled too early, which is to cost only the sides. */
  private ProbeStopped constructorFault;

  DieExperiments(Class<?> type) {
    dice = new DieClass(type);
    try {
      dice.construct(6);
    } catch (ProbeStopped thrown) {
      constructorFault = thrown;
      dice = new DieClass(Substitutions.withoutOwnRolls(type));
    }
  }

  Map<String, Object> sides() {
    if (dice.constructor == null) throw new Absent("sidesConstructor");
    List<Reading> readings = dice.sidesReadings();
    if (constructorFault != null && !readings.isEmpty()) throw constructorFault;
    Reading getter = getterFor(readings.isEmpty() ? null : readings.get(0), DieClass.SIDES_NAMES);
    Object first = dice.construct(4);
    Integer sides = getter == null ? null : getter.ofTwice(first, 4);
    dice.construct(6);
    return Json.object("maker", dice.constructor)
      .with("readings", readings)
      .with("getter", getter)
      .with("sides", sides)
      .with("sidesLater", getter == null ? null : getter.of(first));
  }

  /** The reading if it is a getter, or else the getter that is named as if it were meant to be. */
  private Reading getterFor(Reading found, String names) {
    if (found != null && found.isGetter()) return found;
    return Members.firstThat(Reading.gettersOf(dice.type), each -> each.isNamed(names));
  }

  Map<String, Object> roll() {
    Reading value = dice.storedValue();
    Stream<Field> generators = Members.fields(dice.type)
      .stream()
      .filter(each -> Random.class.isAssignableFrom(each.getType()));
    Map<String, Object> seen = Json.object("roll", dice.rollMethod())
      .with("returnsNumber", Members.isNumber(dice.rollMethod().getReturnType()))
      .with("generators", generators.toList());
    if (value == null) return seen;

    Reading field = dice.valueField();
    Reading getter = getterFor(value, Members.orAfter(VALUE_GETTERS, Members.GET, field.member));
    long clockReadings = Clocks.millisReadings();
    seen.put("variable", field);
    if (getter != null) seen.put("getter", getter);
    seen.put("rolls", rollPair(field, getter == null ? field : getter));
    seen.put("clockReadings", Clocks.millisReadings() - clockReadings);
    seen.put("getterWorks", value.isGetter());
    Chance.dictate(null);
    seen.put("seededRolls", rollPair(field, field));
    return seen;
  }

  private List<Object> rollPair(Reading field, Reading getter) {
    Object first = dice.create(6);
    Object second = dice.create(6);
    List<Object> rolls = new ArrayList<>();
    for (int i = 0; i < DieClass.TRIAL_ROLLS; i++) {
      Object returned = dice.roll(first, 6) instanceof Number number ? number.intValue() : null;
      Map<String, Object> seen = Json.object("returned", returned, "stored", field.of(first));
      seen.putAll(Json.object("shown", getter.of(first), "afterGetter", field.of(first)));
      dice.roll(second, 6);
      seen.putAll(Json.object("afterOther", field.of(first), "other", field.of(second)));
      rolls.add(seen);
    }
    return rolls;
  }

  /**
   * For each of the `sizes`, `count` rolls of a new die, as it shows them. If it shows none, or
   * `bypassGetter` is asked for, they are what roll returns, or else what the field holds.
   */
  Map<String, Object> samples(Map<?, ?> request) {
    boolean bypassGetter = dice.storedValue() == null || (Boolean) request.get("bypassGetter");
    Reading value = bypassGetter ? dice.valueField() : dice.storedValue();
    boolean isReturned = bypassGetter && Members.isNumber(dice.rollMethod().getReturnType());
    if (value == null && !isReturned) throw new Absent("value");
    Chance.dictate(null);
    List<List<Integer>> samples = new ArrayList<>();
    for (Object sides : (List<?>) request.get("sizes")) {
      Object die = dice.create((Integer) sides);
      List<Integer> rolls = new ArrayList<>();
      while (rolls.size() < (Integer) request.get("count")) {
        Object returned = dice.roll(die, (Integer) sides);
        rolls.add(isReturned ? Reading.intOf(returned) : value.of(die));
      }
      samples.add(rolls);
    }
    return Json.object("samples", samples);
  }
}
