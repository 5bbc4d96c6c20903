package referee.harness.dice;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import referee.harness.jvm.Guard;
import referee.harness.jvm.Terminal;
import referee.harness.reflect.Arguments;
import referee.harness.reflect.Fault;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/** A student's dice player: how to make one, and where its score is. */
final class PlayerClass {

  private static final Pattern SOUNDS_LIKE_A_SCORE = Pattern.compile("(?i)score|point|po.ng");

  final Class<?> type;
  final Constructor<?> constructor;

  /** Null if the player has no variable that can hold a die. */
  final DieClass dice;

  PlayerClass(Class<?> type) {
    this.type = type;
    List<Constructor<?>> constructors = Members.constructors(type);
    constructor =
        constructors.stream()
            .filter(PlayerClass::takesName)
            .findFirst()
            .orElse(constructors.get(0));
    Class<?> dieType = PlayerDice.dieTypeOf(type);
    dice = dieType == null ? null : new DieClass(dieType);
  }

  static boolean takesName(Constructor<?> constructor) {
    return List.of(constructor.getParameterTypes()).contains(String.class);
  }

  /**
   * `number` goes to each number that the constructor takes, be it the sides, a count of dice or
   * the score.
   */
  Object create(String name, int number) {
    Object[] arguments =
        Arguments.of(
            constructor,
            number,
            parameter -> {
              if (parameter == String.class) return name;
              return dice != null && parameter == dice.type ? dice.create(number) : null;
            });
    return Terminal.typing(String.valueOf(number), () -> Guard.create(constructor, arguments));
  }

  Object create() {
    return create("Alva", 6);
  }

  /**
   * The fields that could be the score, likeliest first: what increaseScore changes, and only then
   * by name.
   */
  List<Reading> scoreCandidates() {
    List<Reading> fields =
        Reading.allOf(type).stream()
            .filter(
                reading ->
                    !reading.isGetter() && !Modifier.isFinal(reading.member().getModifiers()))
            .toList();
    if (fields.isEmpty())
      throw new Fault(type.getSimpleName() + " needs an int variable for the score.");
    if (fields.size() == 1) return fields;
    List<Method> increasers = Members.named(type, "increaseScore");
    List<Reading> increased =
        fields.stream()
            .filter(
                field ->
                    Members.firstThat(increasers, method -> scoreAfter(method, field, 5, 1) != 5)
                        != null)
            .toList();
    return fields.stream()
        .sorted(
            Comparator.comparing((Reading field) -> !increased.contains(field))
                .thenComparing(
                    field -> !SOUNDS_LIKE_A_SCORE.matcher(field.member().getName()).find()))
        .toList();
  }

  Reading score() {
    return scoreCandidates().get(0);
  }

  /**
   * What becomes of a score of `before` when the method is called, with `argument` if it takes one.
   */
  int scoreAfter(Method method, Reading score, int before, int argument) {
    Object player = create();
    score.set(player, before);
    Guard.call(method, player, Arguments.of(method, argument));
    return score.of(player);
  }
}
