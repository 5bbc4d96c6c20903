package referee.harness.dice;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import referee.harness.jvm.Calls;
import referee.harness.jvm.Terminal;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Arguments;
import referee.harness.reflect.Lists;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;
import referee.harness.reflect.StudentClass;

/** A student's dice player: how to make one, and where its score is. */
final class PlayerClass extends StudentClass {

  private static final String SCORE = "(score|point|poäng|poang|(correct|right)guesse|antalrätt)s?";
  static final String SCORE_NAMES = ".*" + SCORE + ".*";
  static final String SCORE_GETTERS = Members.GET + SCORE_NAMES;
  static final String SCORE_SETTERS = "(set|s[äa]tt)" + SCORE_NAMES;

  final Constructor<?> constructor;
  final Substitutions faulty;

  /** Null if the player has no variable that can hold a die. */
  final DieClass dice;

  /** Whether a static score is kept for each player instead. */
  boolean separatesScores;

  /** The points that the constructor wrongly gives, and the players that no longer have them. */
  int headStart;

  final Set<Object> levelled = Collections.newSetFromMap(new IdentityHashMap<>());

  private List<Reading> scores;

  PlayerClass(Class<?> type, DieClass dice, Substitutions faulty) {
    super(type);
    this.dice = dice;
    this.faulty = faulty;
    Constructor<?> naming = Lists.firstThat(constructors, each -> Members.takes(each, String.class));
    constructor = naming != null ? naming : constructors.get(0);
  }

  /** `number` goes to each number that is asked for, be it the sides, a count or the score. */
  Object create(String name, int number) {
    Function<Class<?>, Object> special = each ->
      each == String.class ? name : dice != null && each == dice.type ? dice.create(number) : null;
    Object[] arguments = Arguments.of(constructor, number, special);
    return Terminal.typing(String.valueOf(number), () -> Calls.create(constructor, arguments));
  }

  Object create() {
    return create("Alva", 6);
  }

  /** The fields that could be the score, the likeliest first. */
  List<Reading> scoreCandidates() {
    if (scores != null) return scores;
    if (variables.isEmpty()) throw new Absent("player.needsScore");
    List<Reading> sorted = new ArrayList<>(variables);
    // Weighing calls the student's methods, which is needless without a choice.
    List<Integer> merits = variables.size() > 1 ? Lists.map(variables, this::meritAsScore) : List.of();
    sorted.sort((a, b) -> merits.get(variables.indexOf(b)) - merits.get(variables.indexOf(a)));
    Reading score = sorted.get(0);
    if (separatesScores && Members.isStatic(score.member)) {
      sorted.set(0, Reading.perObject(score.member, List.of(score)));
    }
    return (scores = sorted);
  }

  /** Either increaseScore or getScore may use the wrong variable, and then the name decides. */
  private int meritAsScore(Reading variable) {
    if (variable.isNamed(".*(guess|giss).*") && !variable.isNamed(".*(right|correct|rätt).*")) return -1;
    Predicate<Method> increases = each ->
      Members.isNamed(each, "(inc|add|öka)" + SCORE_NAMES) && scoreAfter(each, variable, 5, 1) != 5;
    List<Reading> showing = Lists.filter(getters, each -> each.isNamed(SCORE_GETTERS));
    showing.removeIf(each -> !Lists.holds(each, getter -> shown(getter, variable, 5) == 5));
    int merit = variable.isNamed(SCORE_NAMES) ? 2 : 0;
    if (Lists.any(methods, increases)) merit += 4;
    if (Lists.any(showing, each -> each.isNamed(Members.GET + SCORE))) merit++;
    return showing.isEmpty() ? merit : merit + 3;
  }

  Reading score() {
    return scoreCandidates().get(0);
  }

  /** What a getter gives for a score of `points`. */
  int shown(Reading getter, Reading score, int points) {
    Object player = create();
    score.set(player, points);
    return getter.ofTwice(player, points);
  }

  /** What becomes of a score of `before` when the method is called, with `argument` if it takes one. */
  int scoreAfter(Method method, Reading score, int before, int argument) {
    Object player = create();
    score.set(player, before);
    Arguments.call(method, player, argument);
    return score.of(player);
  }
}
