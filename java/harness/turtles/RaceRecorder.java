package referee.harness.turtles;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import referee.harness.chance.Exits;
import referee.harness.jvm.Json;
import referee.harness.jvm.Obstacle;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Members;
import referee.harness.turtles.TurtlePieces.Card;

/** Plays one race, and writes it down as `RecordedRace` in src/grader/labs/turtles/raceRecord.ts. */
final class RaceRecorder {

  private final TurtleGame game;
  private final TurtlePieces pieces;
  private final RacePlan plan;
  private final Random random;

  /** Every move is one step from the start, for a makeMove that cannot be trusted with others. */
  private final boolean gently;

  private final List<Map<String, Object>> turns = new ArrayList<>();
  private final Map<Integer, String> owners = new TreeMap<>();

  /** One of each kind of card that has been seen. */
  private final Map<Integer, Card> kinds = new TreeMap<>();

  final Map<String, Object> record;
  private Table table;
  private Card lastPlayed;

  RaceRecorder(TurtleGame game, TurtlePieces pieces, RacePlan plan, Random random, boolean gently) {
    this.game = game;
    this.pieces = pieces;
    this.plan = plan;
    this.random = random;
    this.gently = gently;
    record = Json.object("plan", plan.name(), "gently", gently, "turns", turns, "owners", owners);
  }

  /** `number` counts the races on this game. Returns whether the race went as far as planned. */
  boolean play(int number) {
    record.put("number", number);
    try {
      game.newGame();
      record.put("dealt", look());
      record.put("returnsBoard", game.returnsBoard());
      owners.putAll(table.owners);
      learn(table.cards());
      if (number > 1) record.put("pointsBefore", game.getResult());
      boolean goesOn = true;
      while (goesOn && turns.size() < plan.maxTurns) goesOn = playTurn();
      if (plan == RacePlan.SPRINT || plan == RacePlan.SHORTCUT) return score();
      return plan == RacePlan.CHEAT || turns.size() >= plan.minTurns;
    } catch (Absent | Obstacle problem) {
      record.put("stop", describe(problem, game.calling));
      return false;
    }
  }

  private boolean playTurn() {
    Map<String, Object> turn = Json.object();
    if (setUp()) turn.put("setUp", look());
    Object player = game.newRound();
    List<Card> hand = pieces.cardsIn(TurtlePieces.handOf(player, game.type.cardType));
    int playerId = pieces.idOf(player);
    owners.put(playerId, pieces.turtleOf(player));
    learn(hand);
    turn.putAll(Json.object("playerId", playerId, "hand", Table.codesOf(hand), "opened", look()));
    turns.add(turn);
    if (hand.isEmpty() || table.isOverrun() || isStuck()) return false;

    Card foreign = plan == RacePlan.CHEAT && isTimeToCheat() ? foreignCard(hand) : null;
    Card card =
        foreign != null ? foreign : plan.choose(hand, table.fields, turns.size() - 1, random);
    Map<String, Object> move = Json.object("card", card.code());
    lastPlayed = null;
    try {
      game.makeMove(card, foreign != null ? hand.size() : Table.codesOf(hand).indexOf(card.code()));
      lastPlayed = card;
    } catch (Obstacle thrown) {
      if (!thrown.isException()) throw thrown;
      move.put("thrown", describe(thrown, "makeMove"));
    }
    move.put("after", look());
    turn.put("move", move);
    if (foreign != null) move.put("nextPlayerIds", nextPlayerIds());
    return foreign == null && lastPlayed != null && !table.isFinished() && !table.isOverrun();
  }

  /** Asked twice, since it may be newRound that passes the turn on. */
  private List<Integer> nextPlayerIds() {
    try {
      return List.of(pieces.idOf(game.newRound()), pieces.idOf(game.newRound()));
    } catch (Absent | Obstacle seenInOtherRaces) {
      return List.of();
    }
  }

  /** The program has turned down the best of this hand twice, and left the turn where it was. */
  private boolean isStuck() {
    if (plan == RacePlan.EDGES || plan == RacePlan.DRAWS || turns.size() < 3) return false;
    Map<String, Object> last = turns.get(turns.size() - 1);
    for (Map<String, Object> turn : turns.subList(turns.size() - 3, turns.size())) {
      if (!last.get("playerId").equals(turn.get("playerId"))) return false;
      if (!last.get("opened").equals(turn.get("opened"))) return false;
    }
    return true;
  }

  /** Returns whether anything was moved by hand. */
  private boolean setUp() {
    Stagehand stagehand = new Stagehand(table, pieces);
    List<Card> seen = new ArrayList<>(kinds.values());
    boolean startsOver = gently || stagehand.findsTurtlesAmiss(seen);
    boolean moved = startsOver && stagehand.returnTurtlesToStart(seen);
    if (plan == RacePlan.DRAWS && !turns.isEmpty()) {
      moved |= stagehand.takeFromFullHand((Integer) turns.get(turns.size() - 1).get("playerId"));
    }
    return (gently && stagehand.dealForwardCards()) || moved;
  }

  private boolean score() {
    if (lastPlayed == null || (plan == RacePlan.SPRINT && !table.isFinished())) return false;
    if (!table.isFinished()) {
      new Stagehand(table, pieces).liftToFinish(lastPlayed);
      look();
    }
    record.put("finalFields", table.fields);
    game.winGame();
    record.put("points", game.getResult());
    return true;
  }

  private boolean isTimeToCheat() {
    return turns.size() == plan.maxTurns || random.nextInt(3) == 0;
  }

  /** A forward card, since it shows on the board if it is accepted. */
  private Card foreignCard(List<Card> hand) {
    List<Integer> held = Table.codesOf(hand);
    return Members.firstThat(
        new ArrayList<>(kinds.values()), card -> card.move() > 0 && !held.contains(card.code()));
  }

  private void learn(List<Card> cards) {
    for (Card card : cards) kinds.putIfAbsent(card.code(), card);
  }

  private Map<String, Object> look() {
    table = new Table(game, pieces);
    return table.toJson();
  }

  private static Map<String, Object> describe(RuntimeException problem, String method) {
    String kind = "absent";
    if (problem instanceof Obstacle obstacle) {
      kind = obstacle.isRefusal() ? "refusal" : obstacle.isException() ? "exception" : "obstacle";
    }
    String exit = "threw " + Exits.Exit.class.getName();
    String message = problem.getMessage().replace(exit, "called System.exit");
    return Json.object("method", method, "kind", kind, "message", message);
  }
}
