package referee.harness.dice;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import referee.harness.jvm.Calls;
import referee.harness.jvm.Json;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;

/** Tries a Player's name and score, for src/grader/labs/dice/playerChecks.ts. */
final class PlayerExperiments {

  private final PlayerClass players;

  PlayerExperiments(PlayerClass players) {
    this.players = players;
  }

  Map<String, Object> name() {
    if (!Members.takes(players.constructor, String.class)) throw new Absent("nameConstructor");
    Object first = players.create("Alva", 6);
    Method getter =
        Members.firstThat(
            Members.methods(players.type),
            method ->
                method.getParameterCount() == 0
                    && method.getReturnType() == String.class
                    && Calls.call(method, first) instanceof String name
                    && name.equalsIgnoreCase("Alva"));
    if (getter == null) throw new Absent("nameGetter");
    Object second = players.create("Bartek", 6);
    return Json.object(
        "getter", Members.toJson(getter),
        "second", Calls.call(getter, second),
        "firstLater", Calls.call(getter, first));
  }

  Map<String, Object> score() {
    Object player = players.create();
    Reading score = players.score();
    // A number that the constructor takes may be the score to start with.
    Integer start = Members.numbersTaken(players.constructor) > 0 ? null : score.of(player);
    Reading getter =
        Members.firstThat(
            Reading.gettersOf(players.type),
            candidate -> {
              score.set(player, 41);
              return candidate.of(player) == 41 && candidate.of(player) == 41;
            });
    Method setter =
        Members.firstThat(
            Members.methods(players.type),
            method ->
                method.getParameterCount() == 1
                    && Members.numbersTaken(method) == 1
                    && players.scoreAfter(method, score, 41, 7) == 7);
    return Json.object(
        "variable", Members.toJson(score.member),
        "start", start,
        "getter", getter == null ? null : Members.toJson(getter.member),
        "setter", Members.toJson(setter));
  }

  Map<String, Object> increaseScore() {
    players.create();
    Reading score = players.score();
    Method increase =
        Members.find(
            players.type,
            "increaseScore",
            method ->
                method.getParameterCount() <= 1 && players.scoreAfter(method, score, 41, 1) == 42);
    List<Object> trials = new ArrayList<>();
    for (int before : new int[] {0, 1, 41}) {
      int after = players.scoreAfter(increase, score, before, 1);
      trials.add(Json.object("before", before, "after", after));
    }
    return Json.object("method", Members.toJson(increase), "trials", trials);
  }
}
