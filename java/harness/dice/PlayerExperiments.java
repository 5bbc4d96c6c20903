package referee.harness.dice;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import referee.harness.jvm.Calls;
import referee.harness.jvm.Json;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Lists;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/** Tries a Player's name and score, for src/grader/labs/dice/playerChecks.ts. */
record PlayerExperiments(PlayerClass players) {
  PlayerExperiments(Experiment experiment) {
    this(experiment.substitutions().player(experiment.type()));
  }

  Object name() {
    if (!Members.takes(players.constructor, String.class)) throw new Absent("player.needsConstructor");
    Object first = players.create();
    List<Method> getters = Lists.filter(players.methods, Members::isGetter);
    getters.removeIf(each -> each.getReturnType() != String.class);
    Field variable = Lists.firstThat(players.fields, each -> isAlva(Calls.read(each, first)));
    String names = Members.orGetterOf(variable, Members.GET + ".*(name|namn)");
    Method getter = Members.meant(getters, names, each -> isAlva(Reading.get(each, first)));
    Json.Fields seen = Json.object("variable", variable, "getter", getter);
    if (getter == null) return seen;
    Object name = Reading.get(getter, first);
    Object second = Reading.get(getter, players.create("Bartek", 6));
    return seen.with("names", Arrays.asList(name, second, Reading.get(getter, first)));
  }

  private static boolean isAlva(Object value) {
    return value instanceof String name && name.equalsIgnoreCase("Alva");
  }

  Object score() {
    Object player = players.create();
    Reading score = players.score();
    // A number that the constructor takes may be the score to start with.
    boolean isGiven = Members.numbersTaken(players.constructor) > 0 && score.of(player) == 6;
    Json.Fields seen = Json.object("variable", score, "start", isGiven ? 0 : score.of(player));
    Predicate<Method> gets = each -> players.shown(new Reading(each), score, 41) == 41;
    Predicate<Method> sets = each ->
      each.getParameterCount() == 1 && Members.numbersTaken(each) == 1 && players.scoreAfter(each, score, 41, 7) == 7;
    String names = Members.orGetterOf(score.member, PlayerClass.SCORE_GETTERS);
    Method getter = Members.meant(Lists.filter(players.methods, Members::isNumberGetter), names, gets);
    Method setter = Members.meant(players.methods, PlayerClass.SCORE_SETTERS, sets);
    if (getter != null) seen.with("getter", getter).with("shown", players.shown(new Reading(getter), score, 41));
    if (setter != null) seen.with("setter", setter).with("set", players.scoreAfter(setter, score, 41, 7));
    return seen;
  }

  Object increaseScore() {
    // A constructor that throws must be reported as that, and not as a missing method.
    players.create();
    Reading score = players.score();
    Predicate<Method> addsOne = each -> each.getParameterCount() <= 1 && players.scoreAfter(each, score, 41, 1) == 42;
    String names = "(inc|öka)" + PlayerClass.SCORE_NAMES;
    Method increase = players.find("increaseScore", names, "player.needsIncreaseScore", addsOne);
    List<Object> trials = Lists.map(List.of(0, 1, 41), before ->
      Json.object("before", before, "after", players.scoreAfter(increase, score, before, 1))
    );
    return Json.object("method", increase, "trials", trials);
  }
}
