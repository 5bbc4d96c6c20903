package referee.harness.turtles;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import referee.harness.chance.SteeredRandom;
import referee.harness.jvm.Json;
import referee.harness.jvm.ProbeStopped;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Lists;
import referee.harness.turtles.TurtlePieces.Card;

/** Plays one race, and writes it down as `RecordedRace` in src/grader/labs/turtles/recording.ts. */
final class RaceRecorder {

  private final TurtleGame game;
  private final RacePlan plan;

  /** Every move is forward from the start, for a makeMove that fails on others. */
  private final boolean simpleMoves;

  private final Map<String, Object> record;
  private final List<Map<String, Object>> turns = new ArrayList<>();
  private final Map<Integer, String> owners = new TreeMap<>();

  /** One of each kind of card that has been seen. */
  private final Map<Integer, Card> kinds = new TreeMap<>();

  private Position position;
  private Card lastPlayed;

  RaceRecorder(TurtleGame game, RacePlan plan, boolean simpleMoves) {
    this.game = game;
    this.plan = plan;
    this.simpleMoves = simpleMoves;
    record = Json.object("plan", plan, "simpleMoves", simpleMoves, "turns", turns, "owners", owners);
  }

  /** `number` counts the races on this game. Returns whether the race went as far as planned. */
  boolean play(int number, List<Object> records) {
    records.add(record);
    record.put("number", number);
    try {
      game.newGame();
      record.put("dealt", look());
      record.put("returnsBoard", game.returnsBoard());
      for (Object player : game.players()) owners.putIfAbsent(game.pieces.idOf(player), game.pieces.turtleOf(player));
      learn(position.cards);
      if (number > 1) record.put("pointsBefore", game.getResult());
      boolean goesOn = true;
      while (goesOn && turns.size() < plan.maxTurns) goesOn = playTurn();
      if (plan.runsToFinish() || plan == RacePlan.LIFTED_SERIES) return score();
      return plan == RacePlan.ILLEGAL_CARD || turns.size() >= plan.minTurns;
    } catch (Absent absent) {
      record.put("stop", Json.object("method", game.calling, "kind", "absence", "message", absent.message));
    } catch (ProbeStopped thrown) {
      record.put("stop", describe(thrown));
    }
    return false;
  }

  private boolean playTurn() {
    Map<String, Object> turn = Json.object();
    if (setUp()) turn.put("setUp", look());
    Object player = game.newRound();
    List<Card> hand = game.pieces.cardsIn(game.handOf(player));
    List<Integer> held = Lists.map(hand, Card::code);
    int playerId = game.pieces.idOf(player);
    owners.put(playerId, game.pieces.turtleOf(player));
    learn(hand);
    turn.putAll(Json.object("playerId", playerId, "hand", held, "opened", look()));
    turns.add(turn);
    if (held.isEmpty() || position.growsWithoutEnd() || isStuck()) return false;

    Card illegal = plan == RacePlan.ILLEGAL_CARD ? sometimesCardOutside(held) : null;
    Card card = illegal != null ? illegal : plan.choose(hand, position.fields, turns.size() - 1);
    Map<String, Object> move = Json.object("card", card.code());
    lastPlayed = null;
    try {
      game.makeMove(card, illegal != null ? held.size() : held.indexOf(card.code()));
      lastPlayed = card;
    } catch (ProbeStopped thrown) {
      if (!thrown.isException()) throw thrown;
      move.put("thrown", describe(thrown));
    }
    move.put("after", look());
    turn.put("move", move);
    if (illegal != null) move.put("nextPlayerIds", nextPlayerIds());
    boolean isOver = position.isFinished() || position.growsWithoutEnd();
    return illegal == null && lastPlayed != null && !isOver;
  }

  /** Asked twice, since it may be newRound that passes the turn on. */
  private List<Integer> nextPlayerIds() {
    try {
      return List.of(game.pieces.idOf(game.newRound()), game.pieces.idOf(game.newRound()));
    } catch (Absent | ProbeStopped seenInOtherRaces) {
      return List.of();
    }
  }

  /** The program has refused this hand's best card twice, and left the turn where it was. */
  private boolean isStuck() {
    if (plan == RacePlan.EDGES || plan == RacePlan.DRAWS || turns.size() < 3) return false;
    Map<String, Object> last = turns.get(turns.size() - 1);
    Predicate<Map<String, Object>> differs = turn ->
      !last.get("playerId").equals(turn.get("playerId")) || !last.get("opened").equals(turn.get("opened"));
    return !Lists.any(turns.subList(turns.size() - 3, turns.size()), differs);
  }

  /** Returns whether any turtle or card was moved. */
  private boolean setUp() {
    BoardSetup setup = new BoardSetup(game, position);
    Predicate<Card> isLostOrDoubled = card -> Collections.frequency(position.turtles, card.colour()) != 1;
    boolean startsOver = simpleMoves || Lists.any(kinds.values(), isLostOrDoubled);
    boolean moved = startsOver && setup.returnTurtlesToStart(kinds.values());
    if (plan == RacePlan.DRAWS && !turns.isEmpty()) {
      moved |= setup.takeFromFullHand((Integer) turns.get(turns.size() - 1).get("playerId"));
    }
    return (simpleMoves && setup.dealForwardCards()) || moved;
  }

  private boolean score() {
    if (lastPlayed == null || (plan.runsToFinish() && !position.isFinished())) return false;
    if (!position.isFinished()) {
      new BoardSetup(game, position).liftToFinish(lastPlayed);
      look();
    }
    record.put("finalFields", position.fields);
    game.winGame();
    record.put("points", game.getResult());
    return true;
  }

  /** In one turn of three, and in the last. It is a forward card, which shows if it is accepted. */
  private Card sometimesCardOutside(List<Integer> held) {
    if (turns.size() < plan.maxTurns && new SteeredRandom().nextInt(3) != 0) return null;
    return Lists.firstThat(kinds.values(), card -> card.move() > 0 && !held.contains(card.code()));
  }

  private void learn(List<Card> cards) {
    for (Card card : cards) kinds.putIfAbsent(card.code(), card);
  }

  private Map<String, Object> look() {
    position = new Position(game);
    return position.recorded;
  }

  private Map<String, Object> describe(ProbeStopped thrown) {
    String kind = thrown.isRefusal() ? "refusal" : thrown.isException() ? "exception" : "obstacle";
    return Json.object("method", game.calling, "kind", kind, "message", thrown.message);
  }
}
