package referee.harness.turtles;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import referee.harness.chance.Exits;
import referee.harness.chance.SteeredRandom;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Json;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Members;

/** Plays the games that src/grader/labs/turtles/heats.ts asks for. */
public final class TurtleProbes {

  private final TurtlePieces pieces = new TurtlePieces();
  private final Random random = new SteeredRandom();
  private final List<Object> races = new ArrayList<>();
  private final GameClass type;
  private final int playerCount;

  private TurtleProbes(GameClass type) {
    this.type = type;
    // The handout does not say how many play, so a game may insist on any number.
    Integer accepted =
        Members.firstThat(
            List.of(5, 4, 3, 2),
            count -> {
              newGame(count).newGame();
              return true;
            });
    playerCount = accepted == null ? 5 : accepted;
  }

  public static Object play(Class<?> type, Object input) {
    Exits.trap(true);
    try {
      TurtleProbes probes = new TurtleProbes(new GameClass(type));
      for (Object games : (List<?>) input) probes.play((Map<?, ?>) games);
      return probes.toJson();
    } catch (Absent part) {
      return Json.object("absent", part.getMessage());
    }
  }

  /**
   * A game that breaks off is played again, up to three times as many as were asked for. The last
   * third of those is played gently.
   */
  private void play(Map<?, ?> request) {
    RacePlan plan = RacePlan.valueOf((String) request.get("plan"));
    int games = (Integer) request.get("games");
    int length = (Integer) request.get("races");
    boolean mustBeGentle = Boolean.TRUE.equals(request.get("gently"));
    for (int tries = 0, played = 0; played < games && tries < 3 * games; tries++) {
      boolean gently = mustBeGentle || (tries >= 2 * games && plan.canBeGentle());
      TurtleGame game = newGame(playerCount);
      int number = 1;
      while (number <= length && playRace(game, plan, number, gently)) number++;
      if (number > length) played++;
    }
  }

  private boolean playRace(TurtleGame game, RacePlan plan, int number, boolean gently) {
    RaceRecorder race = new RaceRecorder(game, pieces, plan, random, gently);
    races.add(race.record);
    return race.play(number);
  }

  /** A program is written for one game, so what it keeps in static fields must not carry over. */
  private TurtleGame newGame(int count) {
    GameClass own = type.hasStaticState() ? new GameClass(Bundle.fresh(type.type)) : type;
    return new TurtleGame(own, pieces, count);
  }

  private Map<String, Object> toJson() {
    Map<String, Object> methods = new TreeMap<>();
    type.methods.forEach((name, method) -> methods.put(name, Members.toJson(method)));
    return Json.object("methods", methods, "aliases", pieces.aliases, "races", races);
  }
}
