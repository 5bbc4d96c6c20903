package referee.harness.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import referee.harness.chance.SteeredRandom;
import referee.harness.reflect.Reading;

/** A student's die whose rolling is done for it, since its own has a fault. */
final class ReferenceDie extends DieClass {

  private final Random random = new SteeredRandom();
  private final Reading face;
  private Reading sides;

  /** `sidesNames` are the members that give the sides. Any other variable may be the value. */
  ReferenceDie(Class<?> type, List<?> sidesNames) {
    super(type);
    List<Reading> values = new ArrayList<>();
    for (Reading reading : Reading.allOf(type)) {
      if (sidesNames.contains(reading.member.getName()) && !reading.isGetter()) sides = reading;
    }
    for (Reading variable : Reading.variablesOf(type)) {
      if (!sidesNames.contains(variable.member.getName())) values.add(variable);
    }
    face = new PerObjectNumber(null, values);
  }

  @Override
  Object roll(Object die, int usualSides) {
    int own = sides == null ? 0 : sides.of(die);
    face.set(die, 1 + random.nextInt(own > 1 ? own : usualSides));
    return face.of(die);
  }

  @Override
  Reading storedValue() {
    return face;
  }
}
