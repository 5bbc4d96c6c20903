package referee.harness.turtles;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import referee.harness.jvm.Json;
import referee.harness.jvm.Obstacle;
import referee.harness.reflect.Fault;
import referee.harness.reflect.Members;
import referee.harness.turtles.TurtlePieces.Card;

/** Plays races on a student's game and writes down what it does. The checker judges the record. */
public final class TurtleRecorder {

  private static final int MAX_TURNS = 300;
  private static final int GAMES_A_PLAN = 10;

  /** More races than players, so that somebody wins twice. */
  private static final int RACES_IN_A_SERIES = 7;

  private final Class<?> type;
  private final Random random = new Random(1);
  private final List<Map<String, Object>> races = new ArrayList<>();
  private TurtleGame game;

  /** The handout's method that is being called or whose answer is being read. */
  private String calling;

  public TurtleRecorder(Class<?> type) {
    this.type = type;
  }

  public static Object races(Class<?> type, Object input) {
    return new TurtleRecorder(type).recordRaces();
  }

  private List<Map<String, Object>> recordRaces() {
    int playerCount = mostPlayersAccepted();
    for (int i = 0; i < GAMES_A_PLAN; i++) {
      for (RacePlan plan : RacePlan.values()) {
        game = new TurtleGame(type, playerCount);
        int length = plan == RacePlan.SPRINT && i < 3 ? RACES_IN_A_SERIES : 1;
        int number = 1;
        while (recordRace(plan, number) && number < length) number++;
      }
    }
    return races;
  }

  /** The handout does not say how many play, so a game may insist on any number. */
  private int mostPlayersAccepted() {
    Integer accepted =
        Members.firstThat(
            List.of(5, 4, 3, 2),
            count -> {
              new TurtleGame(type, count).newGame();
              return true;
            });
    return accepted == null ? 5 : accepted;
  }

  /** Returns whether the race was played to its end and scored. */
  private boolean recordRace(RacePlan plan, int number) {
    List<Map<String, Object>> turns = new ArrayList<>();
    Map<String, Object> race = Json.object("number", number, "turns", turns);
    races.add(race);
    try {
      calling = "newGame";
      game.newGame();
      race.put("fields", game.fields());
      Map<String, Object> piles = new LinkedHashMap<>();
      game.piles()
          .forEach(
              (name, cards) ->
                  piles.put(name, toJson(cards.stream().map(TurtlePieces::cardOf).toList())));
      race.put("piles", piles);
      if (number > 1) {
        calling = "getResult";
        race.put("pointsBefore", game.getResult());
      }
      if (!playTurns(plan, turns)) return false;
      calling = "winGame";
      game.winGame();
      calling = "getResult";
      race.put("points", game.getResult());
      return true;
    } catch (Fault | Obstacle problem) {
      race.put("stop", describe(problem));
      return false;
    }
  }

  /** Returns whether a turtle reached the finish. */
  private boolean playTurns(RacePlan plan, List<Map<String, Object>> turns) {
    List<Card> seen = new ArrayList<>();
    List<List<String>> fields = game.fields();
    while (turns.size() < MAX_TURNS) {
      calling = "newRound";
      Object player = game.newRound();
      List<Card> hand = TurtlePieces.handOf(player, game.cardType);
      Map<String, Object> turn =
          Json.object(
              "playerId",
              TurtlePieces.idOf(player),
              "turtle",
              TurtlePieces.turtleOf(player),
              "hand",
              toJson(hand),
              "pileSizes",
              pileSizes());
      turns.add(turn);
      if (hand.isEmpty()) return false;
      seen.addAll(hand);

      Card foreign =
          plan == RacePlan.CHEAT && turns.size() > RacePlan.OPENING_TURNS
              ? foreignCard(seen, hand)
              : null;
      Card card = foreign != null ? foreign : plan.choose(hand, fields, turns.size() - 1, random);
      Map<String, Object> move = Json.object("card", card.toJson());
      calling = "makeMove";
      try {
        game.makeMove(card.object());
      } catch (Obstacle thrown) {
        if (!thrown.isException()) throw thrown;
        move.put("thrown", describe(thrown));
      }
      fields = game.fields();
      move.putAll(Json.object("fields", fields, "pileSizes", pileSizes()));
      turn.put("move", move);
      if (foreign != null || move.containsKey("thrown")) return false;
      if (!fields.get(fields.size() - 1).isEmpty()) return true;
    }
    return false;
  }

  /** A forward card, since it shows on the board if it is accepted. */
  private static Card foreignCard(List<Card> seen, List<Card> hand) {
    return Members.firstThat(
        seen, card -> card.move() > 0 && hand.stream().noneMatch(card::looksLike));
  }

  private Map<String, Object> describe(RuntimeException problem) {
    String kind = "fault";
    if (problem instanceof Obstacle obstacle) {
      if (obstacle.isRefusal()) kind = "refusal";
      else if (!obstacle.isException()) kind = "obstacle";
    }
    return Json.object("method", calling, "kind", kind, "message", problem.getMessage());
  }

  private Map<String, Integer> pileSizes() {
    Map<String, Integer> sizes = new LinkedHashMap<>();
    game.piles().forEach((name, cards) -> sizes.put(name, cards.size()));
    return sizes;
  }

  private static List<Map<String, Object>> toJson(List<Card> cards) {
    return cards.stream().map(Card::toJson).toList();
  }
}
