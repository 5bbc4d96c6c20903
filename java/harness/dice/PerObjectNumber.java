package referee.harness.dice;

import java.lang.reflect.Member;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import referee.harness.reflect.Reading;

/** Keeps a number for each object, where the student's class has a static field or none. */
final class PerObjectNumber extends Reading {

  private final Map<Object, Integer> numbers = new IdentityHashMap<>();
  private final List<Reading> copies;

  /** Each number is also written to `copies`, for code that reads a field and not its getter. */
  PerObjectNumber(Member member, List<Reading> copies) {
    super(member);
    this.copies = copies;
  }

  @Override
  public int of(Object target) {
    return numbers.getOrDefault(target, 0);
  }

  @Override
  public void set(Object target, int value) {
    numbers.put(target, value);
    for (Reading copy : copies) copy.set(target, value);
  }
}
