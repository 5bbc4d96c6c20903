package referee.harness.turtles;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import referee.harness.chance.Exits;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Json;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Lists;

/** Plays the games that src/grader/labs/turtles/recordRaces.ts asks for. */
public final class TurtleProbes {

  private final TurtlePieces pieces = new TurtlePieces();
  private final List<Object> races = new ArrayList<>();
  private final GameClass type;
  private final int playerCount;

  private TurtleProbes(GameClass type) {
    this.type = type;
    // The handout does not say how many play, so a game may insist on any number.
    Integer accepted = Lists.firstThat(List.of(5, 4, 3, 2), this::canStart);
    playerCount = accepted == null ? 5 : accepted;
  }

  public static Object play(Class<?> type, Object input) {
    Map<?, ?> request = (Map<?, ?>) input;
    Exits.trap(true);
    try {
      TurtleProbes probes = new TurtleProbes(new GameClass(type));
      for (Object plan : (List<?>) request.get("plans")) {
        probes.play(RacePlan.valueOf((String) plan), (Boolean) request.get("simpleMoves"));
      }
      return Json.object("methods", probes.type.found, "aliases", probes.pieces.aliases, "races", probes.races);
    } catch (Absent absent) {
      return Json.object("absent", absent.message);
    }
  }

  /**
   * A game that breaks off is played again, up to three times as many as the plan has. The last
   * third of those is played with simple moves.
   */
  private void play(RacePlan plan, boolean onlySimpleMoves) {
    if (onlySimpleMoves && plan.needsRealMoves()) return;
    for (int tries = 0, played = 0; played < plan.games && tries < 3 * plan.games; tries++) {
      boolean simple = onlySimpleMoves || (tries >= 2 * plan.games && !plan.needsRealMoves());
      TurtleGame game = create(playerCount);
      int race = 1;
      while (race <= plan.races && new RaceRecorder(game, plan, simple).play(race, races)) race++;
      if (race > plan.races) played++;
    }
  }

  private boolean canStart(int count) {
    create(count).newGame();
    return true;
  }

  /** A program is written for one game, so what it keeps in static fields must not carry over. */
  private TurtleGame create(int count) {
    GameClass own = type.hasStaticState() ? new GameClass(Bundle.fresh(type.type)) : type;
    return new TurtleGame(own, pieces, count);
  }
}
