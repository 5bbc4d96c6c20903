package referee.harness.dice;

import static referee.harness.dice.MultiplayerClass.NAMES;
import static referee.harness.dice.MultiplayerClass.SETTING;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import referee.harness.jvm.Json;
import referee.harness.jvm.ProbeStopped;
import referee.harness.jvm.Terminal;

/** Plays rounds through takeTurn, for src/grader/labs/dice/takeTurnCheck.ts. */
final class TakeTurnExperiment {

  private final MultiplayerClass game;
  private final PlayerDice held;
  private final int rounds;
  private final int seatCount;
  private final Answers answers;

  /** For a game that keeps the number of dice as a setting, and may roll one die that often. */
  private final boolean withSettings;

  TakeTurnExperiment(MultiplayerClass game, Map<?, ?> request) {
    this.game = game;
    held = new PlayerDice(game.players);
    rounds = (Integer) request.get("rounds");
    seatCount = (Integer) request.get("seats");
    answers = new Answers((List<?>) request.get("answers"));
    withSettings = Boolean.TRUE.equals(request.get("withSettings"));
  }

  Map<String, Object> run() {
    Map<String, Object> seen;
    try {
      seen = game.tryOut("takeTurn", false, this::play);
    } catch (ProbeStopped thrown) {
      if (answers.questionCount() == 0) throw thrown;
      seen = Json.object("stop", thrown.isException() ? thrown.toJson(null) : false);
    }
    seen.put("hasState", game.hasState());
    seen.put("questions", answers.questionCount());
    seen.put("lastQuestion", answers.last);
    return seen;
  }

  /** For each player, each round. */
  private List<List<Object>> play(Method takeTurn) {
    List<Object> table = table(withSettings ? SETTING : 6);
    if (withSettings) game.supplySettings(takeTurn, table);
    List<List<Object>> seats = new ArrayList<>();
    for (Object player : table) {
      game.players.score().set(player, 0);
      seats.add(new ArrayList<>());
    }
    boolean oneAtATime = game.takesOnePlayer(takeTurn);
    for (int round = 0; round < rounds; round++) {
      List<List<Integer>> before = table.stream().map(this::scoresOf).toList();
      if (oneAtATime) for (Object player : table) call(takeTurn, table, player);
      else call(takeTurn, table, null);
      for (int seat = 0; seat < seatCount; seat++) {
        Object player = table.get(seat);
        Object faces = held.facesOf(player);
        seats.get(seat).add(Json.object("before", before.get(seat), "after", scoresOf(player), "faces", faces));
      }
    }
    return seats;
  }

  private void call(Method takeTurn, List<Object> table, Object onePlayer) {
    Terminal.answering(answers, () -> game.call(takeTurn, table, onePlayer));
  }

  private List<Object> table(int sides) {
    DiceGiver giver = new DiceGiver(held);
    List<Object> table = new ArrayList<>();
    for (String name : NAMES.subList(0, seatCount)) {
      Object player = giver.equipped(name, sides, SETTING);
      // The game may fill a list of its own, beside the one die that addDie sets.
      held.fill(player, sides, SETTING, true);
      table.add(player);
    }
    return table;
  }

  /** A player may count this game's points apart from DiceGame's, so each variable is read. */
  private List<Integer> scoresOf(Object player) {
    return game.players
      .scoreCandidates()
      .stream()
      .map(score -> score.of(player))
      .toList();
  }
}
