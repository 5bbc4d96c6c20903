package referee.harness.dice;

import java.util.List;
import java.util.Random;
import referee.harness.chance.SteeredRandom;
import referee.harness.reflect.Lists;
import referee.harness.reflect.Reading;

/** A student's die that is rolled by the harness, since its own rolling has a fault. */
final class ReferenceDie extends DieClass {

  private final Random random = new SteeredRandom();
  private final Reading face;

  /** `sidesNames` are the members that give the sides. Any other variable may be the value. */
  ReferenceDie(Class<?> type, List<?> sidesNames) {
    super(type);
    sidesReadings = Lists.filter(readings, each -> sidesNames.contains(each.member.getName()));
    face = Reading.perObject(null, Lists.filter(variables, each -> !sidesReadings.contains(each)));
  }

  @Override
  Object roll(Object die, int usualSides) {
    int own = sidesReadings.isEmpty() ? 0 : sidesReadings.get(sidesReadings.size() - 1).of(die);
    face.set(die, 1 + random.nextInt(own > 1 ? own : usualSides));
    return face.of(die);
  }

  @Override
  Reading storedValue() {
    return face;
  }
}
