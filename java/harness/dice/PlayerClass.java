package referee.harness.dice;

import java.lang.reflect.Constructor;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import referee.harness.jvm.Calls;
import referee.harness.jvm.Terminal;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Arguments;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/** A student's dice player: how to make one, and where its score is. */
final class PlayerClass {

  private static final List<String> WORDS_FOR_SCORE = List.of("score", "point", "poäng", "poang");

  final Class<?> type;
  final Constructor<?> constructor;
  final Substitutions mends;

  /** Null if the player has no variable that can hold a die. */
  final DieClass dice;

  private List<Reading> scores;

  PlayerClass(Class<?> type, Substitutions mends) {
    this.type = type;
    this.mends = mends;
    List<Constructor<?>> constructors = Members.constructors(type);
    Constructor<?> naming =
        Members.firstThat(constructors, each -> Members.takes(each, String.class));
    constructor = naming != null ? naming : constructors.get(0);
    Class<?> dieType = PlayerDice.dieTypeOf(type);
    dice = dieType == null ? null : mends.die(dieType);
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
    return Terminal.typing(String.valueOf(number), () -> Calls.create(constructor, arguments));
  }

  Object create() {
    return create("Alva", 6);
  }

  /**
   * The fields that could be the score, likeliest first: what increaseScore changes, and only then
   * by name.
   */
  List<Reading> scoreCandidates() {
    if (scores != null) return scores;
    List<Reading> variables = Reading.variablesOf(type);
    if (variables.isEmpty()) throw new Absent("score");
    scores = variables;
    if (variables.size() > 1) {
      List<Reading> ranked = new ArrayList<>();
      int[] merits = new int[variables.size()];
      for (int i = 0; i < merits.length; i++) merits[i] = meritAsScore(variables.get(i));
      for (int merit = 3; merit >= 0; merit--) {
        for (int i = 0; i < merits.length; i++) {
          if (merits[i] == merit) ranked.add(variables.get(i));
        }
      }
      scores = ranked;
    }
    if (mends.separatesScores && Members.isStatic(scores.get(0).member)) {
      scores.set(0, new PerObjectNumber(scores.get(0).member, List.of(scores.get(0))));
    }
    return scores;
  }

  private int meritAsScore(Reading variable) {
    int byName = soundsLikeScore(variable.member) ? 1 : 0;
    List<Method> increasers = Members.named(type, "increaseScore");
    if (increasers.isEmpty()) {
      for (Method method : Members.methods(type)) {
        if (method.getParameterCount() == 0 && soundsLikeScore(method)) increasers.add(method);
      }
    }
    Method increaser = Members.firstThat(increasers, each -> scoreAfter(each, variable, 5, 1) != 5);
    return byName + (increaser == null ? 0 : 2);
  }

  static boolean soundsLikeScore(Member member) {
    String name = member.getName().toLowerCase(Locale.ROOT);
    for (String word : WORDS_FOR_SCORE) {
      if (name.contains(word)) return true;
    }
    return false;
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
    Calls.call(method, player, Arguments.of(method, argument));
    return score.of(player);
  }
}
