package referee.harness.dice;

import java.util.List;
import java.util.Random;
import referee.harness.chance.Chance;
import referee.harness.chance.Clocks;
import referee.harness.jvm.Json;
import referee.harness.jvm.ProbeStopped;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Lists;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/** Makes and rolls dice. src/grader/labs/dice/dieChecks.ts describes and judges what is seen. */
final class DieExperiments {

  private static final String VALUE_GETTERS =
    "(?!" + DieClass.SIDES_NAMES + ")" + Members.GET + ".*(val|v[äa]rde|face|result).*";

  private final Experiment experiment;
  private DieClass dice;

  /** What the constructor threw, if anything. It may have rolled too early, which is to cost only the sides. */
  private ProbeStopped constructorFault;

  DieExperiments(Experiment experiment) {
    this.experiment = experiment;
    dice = new DieClass(experiment.type());
    try {
      dice.construct(6);
    } catch (ProbeStopped thrown) {
      constructorFault = thrown;
      dice = new DieClass(Substitutions.withoutOwnRolls(dice));
    }
  }

  Object sides() {
    if (dice.constructor == null) throw new Absent("die.needsConstructor");
    List<Reading> readings = dice.sidesReadings();
    if (constructorFault != null && !readings.isEmpty()) throw constructorFault;
    Reading getter = getterFor(readings.isEmpty() ? null : readings.get(0), DieClass.SIDES_NAMES);
    Json.Fields seen = Json.object("maker", dice.constructor, "readings", readings, "getter", getter);
    Object first = dice.construct(4);
    if (getter != null) seen.put("sides", getter.ofTwice(first, 4));
    dice.construct(6);
    return getter == null ? seen : seen.with("sidesLater", getter.of(first));
  }

  /** The reading if it is a getter, or else the getter that is named as if it were meant to be. */
  private Reading getterFor(Reading found, String names) {
    return found != null && found.isGetter() ? found : Lists.firstThat(dice.getters, each -> each.isNamed(names));
  }

  Object roll() {
    Reading value = dice.storedValue();
    Json.Fields seen = Json.object("roll", dice.rollMethod(), "returnsNumber", rollReturnsNumber());
    seen.put("generators", Lists.filter(dice.fields, each -> Random.class.isAssignableFrom(each.getType())));
    if (value == null) return seen;

    Reading field = dice.valueField();
    Reading getter = getterFor(value, Members.orGetterOf(field.member, VALUE_GETTERS));
    long clockReadings = Clocks.millisReadings();
    seen.put("rolls", rollPair(field, getter == null ? field : getter));
    seen.put("clockReadings", Clocks.millisReadings() - clockReadings);
    Chance.dictate(null);
    seen.put("seededRolls", rollPair(field, field));
    return seen.with("variable", field).with("getter", getter).with("getterWorks", value.isGetter());
  }

  private List<Object> rollPair(Reading field, Reading getter) {
    Object first = dice.create(6);
    Object second = dice.create(6);
    return Lists.times(DieClass.TRIAL_ROLLS, roll -> {
      Object returned = dice.roll(first, 6) instanceof Number number ? number.intValue() : null;
      Json.Fields seen = Json.object("returned", returned, "stored", field.of(first));
      seen.with("shown", getter.of(first)).with("afterGetter", field.of(first));
      dice.roll(second, 6);
      return seen.with("afterOther", field.of(first)).with("other", field.of(second));
    });
  }

  /**
   * For each of the `sizes`, `count` rolls of a new die, as it shows them. If it shows none, or
   * `bypassGetter` is asked for, they are what roll returns, or else what the field holds.
   */
  Object samples() {
    boolean bypassGetter = dice.storedValue() == null || experiment.<Boolean>get("bypassGetter");
    Reading value = bypassGetter ? dice.valueField() : dice.storedValue();
    boolean isReturned = bypassGetter && rollReturnsNumber();
    if (value == null && !isReturned) throw new Absent("die.needsValue");
    Chance.dictate(null);
    return Lists.map(experiment.<List<Integer>>get("sizes"), sides -> {
      Object die = dice.create(sides);
      return Lists.times(experiment.get("count"), roll -> {
        Object returned = dice.roll(die, sides);
        return isReturned ? Reading.intOf(returned) : value.of(die);
      });
    });
  }

  private boolean rollReturnsNumber() {
    return Members.isNumber(dice.rollMethod().getReturnType());
  }
}
