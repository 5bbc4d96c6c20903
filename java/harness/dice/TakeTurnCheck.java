package referee.harness.dice;

import static referee.harness.dice.MultiplayerClass.NAMES;
import static referee.harness.dice.MultiplayerClass.SETTING;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import referee.harness.jvm.Obstacle;
import referee.harness.reflect.Fault;
import referee.harness.reflect.Reading;

/** takeTurn must roll all the dice of every player and add their sum to that player's score. */
public final class TakeTurnCheck {

  /** Enough for three dice of three sides to show their rarest sum, but for once in 10^13. */
  private static final int ROUNDS_FOR_EVERY_SUM = 800;

  private final MultiplayerClass game;
  private final PlayerDice held;

  public TakeTurnCheck(Class<?> type) {
    game = new MultiplayerClass(type);
    held = Fault.elsewhere(() -> new PlayerDice(game.players));
  }

  public void run() {
    Fault.elsewhere(held.dice::ownValue);
    game.check(
        "takeTurn",
        "takeTurn(ArrayList<Player> players)",
        method -> method.getReturnType() == void.class,
        method ->
            game.withAnyScore(
                score -> {
                  try {
                    checkAgainstDice(method, score);
                  } catch (Fault | Obstacle problem) {
                    if (!MultiplayerClass.passes(() -> checkSumsWithSettings(method, score)))
                      throw problem;
                  }
                }));
  }

  private void checkAgainstDice(Method takeTurn, Reading score) {
    List<Seat> seats = play(takeTurn, score, table(6), DieClass.TRIAL_ROLLS);
    for (Seat seat : seats) {
      if (seat.dice.stream()
          .anyMatch(dice -> dice.allRolled() && dice.firstMismatch(seat.gains) < 0)) continue;
      DiceHistory dice =
          seat.dice.stream().max(Comparator.comparingInt(DiceHistory::rolledCount)).orElseThrow();
      String who = "player " + (seats.indexOf(seat) + 1) + " of " + seats.size();
      if (!dice.allRolled()) {
        throw new Fault(
            "takeTurn must roll all the dice of every player, but it rolls "
                + dice.rolledCount()
                + " of the "
                + dice.diceCount()
                + " that "
                + who
                + " has.");
      }
      int round = dice.firstMismatch(seat.gains);
      int before = seat.gains.subList(0, round).stream().mapToInt(Integer::intValue).sum();
      throw new Fault(
          "In round "
              + (round + 1)
              + ", "
              + who
              + " had "
              + before
              + " points and rolled "
              + dice.describe(round)
              + ". The score should become "
              + (before + dice.sums().get(round))
              + ", but it is "
              + (before + seat.gains.get(round))
              + ".");
    }
  }

  /**
   * For a game that keeps the number of dice as a setting, and perhaps rolls one die that many
   * times.
   */
  private void checkSumsWithSettings(Method takeTurn, Reading score) {
    List<Object> table = table(SETTING);
    game.supplySettings(takeTurn, table);
    Set<Integer> possible =
        IntStream.rangeClosed(SETTING, SETTING * SETTING).boxed().collect(Collectors.toSet());
    for (Seat seat : play(takeTurn, score, table, ROUNDS_FOR_EVERY_SUM)) {
      boolean ignoresItsDice =
          seat.dice.stream()
              .anyMatch(dice -> dice.diceCount() == SETTING && dice.firstMismatch(seat.gains) >= 0);
      if (ignoresItsDice || !Set.copyOf(seat.gains).equals(possible))
        throw new Fault("The sums are not those of the dice.");
    }
  }

  private List<Object> table(int sides) {
    List<Object> table = new ArrayList<>();
    for (String name : NAMES.subList(0, SETTING)) {
      Object player = Fault.elsewhere(() -> held.equipped(name, sides, SETTING));
      held.fillEmptyLists(player, sides, SETTING);
      table.add(player);
    }
    return table;
  }

  private List<Seat> play(Method takeTurn, Reading score, List<Object> table, int rounds) {
    List<Seat> seats = table.stream().map(Seat::new).toList();
    table.forEach(player -> score.set(player, 0));
    boolean oneAtATime = game.takesOnePlayer(takeTurn);
    for (int round = 0; round < rounds; round++) {
      List<Integer> before = table.stream().map(score::of).toList();
      if (oneAtATime) table.forEach(player -> game.call(takeTurn, table, player));
      else game.call(takeTurn, table, null);
      for (int i = 0; i < seats.size(); i++) {
        Seat seat = seats.get(i);
        seat.gains.add(score.of(seat.player) - before.get(i));
        DiceHistory.observe(seat.dice, held, seat.player);
      }
    }
    return seats;
  }

  private static final class Seat {

    final Object player;
    final List<Integer> gains = new ArrayList<>();
    final List<DiceHistory> dice = new ArrayList<>();

    Seat(Object player) {
      this.player = player;
    }
  }
}
