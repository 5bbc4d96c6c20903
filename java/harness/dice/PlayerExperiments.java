package referee.harness.dice;

import static referee.harness.dice.PlayerClass.SCORE_NAMES;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import referee.harness.jvm.Calls;
import referee.harness.jvm.Json;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/** Tries a Player's name and score, for src/grader/labs/dice/playerChecks.ts. */
record PlayerExperiments(PlayerClass players) {
  Map<String, Object> name() {
    if (!Members.takes(players.constructor, String.class)) throw new Absent("nameConstructor");
    Object first = players.create();
    List<Method> getters = Members.methods(players.type)
      .stream()
      .filter(each -> Members.isGetter(each) && each.getReturnType() == String.class)
      .toList();
    Field variable = Members.firstThat(Members.fields(players.type), each -> isAlva(Calls.read(each, first)));
    String names = Members.orAfter(Members.GET + ".*(name|namn)", Members.GET, variable);
    Method getter = Members.meant(getters, names, each -> isAlva(Reading.get(each, first)));
    Map<String, Object> seen = Json.object("variable", variable, "getter", getter);
    if (getter == null) return seen;
    Object name = Reading.get(getter, first);
    Object second = Reading.get(getter, players.create("Bartek", 6));
    seen.put("names", Arrays.asList(name, second, Reading.get(getter, first)));
    return seen;
  }

  private static boolean isAlva(Object value) {
    return value instanceof String name && name.equalsIgnoreCase("Alva");
  }

  Map<String, Object> score() {
    Object player = players.create();
    Reading score = players.score();
    // A number that the constructor takes may be the score to start with.
    boolean isGiven = Members.numbersTaken(players.constructor) > 0 && score.of(player) == 6;
    int start = isGiven ? 0 : score.of(player);
    List<Method> methods = Members.methods(players.type);
    Method getter = Members.meant(
      methods.stream().filter(Reading::isNumberGetter).toList(),
      Members.orAfter(PlayerClass.SCORE_GETTERS, Members.GET, score.member),
      each -> players.shown(new Reading(each), score, 41) == 41
    );
    Method setter = Members.meant(
      methods,
      PlayerClass.SCORE_SETTERS,
      each ->
        each.getParameterCount() == 1 && Members.numbersTaken(each) == 1 && players.scoreAfter(each, score, 41, 7) == 7
    );
    return Json.object("variable", score)
      .with("start", start)
      .with("getter", getter)
      .with("shown", getter == null ? null : players.shown(new Reading(getter), score, 41))
      .with("setter", setter)
      .with("set", setter == null ? null : players.scoreAfter(setter, score, 41, 7));
  }

  Map<String, Object> increaseScore() {
    // A constructor that throws must be reported as that, and not as a missing method.
    players.create();
    Reading score = players.score();
    Predicate<Method> addsOne = each -> each.getParameterCount() <= 1 && players.scoreAfter(each, score, 41, 1) == 42;
    Method increase = Members.find(players.type, "increaseScore", "(inc|öka)" + SCORE_NAMES, addsOne);
    List<Object> trials = new ArrayList<>();
    for (int before : new int[] { 0, 1, 41 }) {
      trials.add(Json.object("before", before, "after", players.scoreAfter(increase, score, before, 1)));
    }
    return Json.object("method", increase, "trials", trials);
  }
}
