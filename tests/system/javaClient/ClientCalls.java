import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;

/**
 * Uses the client as a student would, and prints what it gets. Arguments: the address and what to
 * do.
 */
public class ClientCalls {

  private static final PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
  private static final List<String> NAMES = List.of("Åsa \"\\ 🐢", "Łukasz");

  public static void main(String[] args) {
    Referee referee = new Referee(args[0]);
    switch (args[1]) {
      case "turtles" -> turtles(referee);
      case "seed" -> seed(referee);
      case "dice" -> dice(referee);
      case "pig" -> pig(referee);
      case "refusals" -> refusals(referee);
      case "rollTwice" -> rollTwice(referee);
      default -> attempt(() -> referee.die(6));
    }
  }

  private static void turtles(Referee referee) {
    Referee.TurtleGame game =
        referee.turtleGame(NAMES, new Referee.Options().seed(7).fieldCount(5));
    for (int race = 0; race < 3; race++) {
      Referee.Board board = game.newGame();
      Referee.Player mover = null;
      while (!board.isRaceOver()) {
        mover = game.newRound();
        board = game.makeMove(mover.cards().get(0));
      }
      int before = game.getResult().get(mover);
      game.winGame();
      out.println(
          board.fields().size()
              + " fields, +"
              + (game.getResult().get(mover) - before)
              + ", "
              + (game.newRound() != null));
    }
    game.getResult().forEach((player, points) -> out.println(player.name() + "=" + points));
    out.println(game.id());
  }

  private static void seed(Referee referee) {
    Referee.Die die = referee.die(1000, new Referee.Options().seed(Long.MIN_VALUE + 12345));
    Random random = new Random(Long.MIN_VALUE + 12345);
    out.println(die.value() + " of " + die.sides());
    for (int i = 0; i < 5; i++) out.println(die.roll() - (random.nextInt(1000) + 1));
  }

  private static void dice(Referee referee) {
    Referee.DiceGame guessing = referee.diceGame("Bo", 2, 8, new Referee.Options().rolls(8, 3));
    out.println(guessing.guess(8) + " " + guessing.isOver());
    out.println(guessing.guess(1) + " " + guessing.isOver() + " " + guessing.score());
    Referee.Options tie = new Referee.Options().rolls(1, 6, 1, 1, 3, 4);
    Referee.MultiplayerDiceGame game =
        referee.multiplayerDiceGame(List.of("A", "B", "C"), 1, 2, 6, tie);
    out.println(game.takeTurn());
    out.println(game.getWinners());
  }

  private static void pig(Referee referee) {
    Referee.PigGame game =
        referee.pigGame(List.of("A", "B"), new Referee.Options().goal(10).rolls(4, 1, 6, 5));
    while (game.pot() < 10)
      out.println(game.roll() + " " + game.pot() + " " + game.currentPlayer().name());
    game.hold();
    out.println(game.getWinners() + " " + game.currentPlayer() + " " + game.isOver());
  }

  private static void refusals(Referee referee) {
    attempt(() -> referee.pigGame(NAMES).hold());
    attempt(() -> referee.die(1));
    Referee.Game game = referee.turtleGame(NAMES);
    attempt(game::newRound);
    game.newGame();
    attempt(game::newGame);
  }

  private static void rollTwice(Referee referee) {
    Referee.PigGame game =
        referee.pigGame(NAMES, new Referee.Options().rolls(2, 3, 4, 5, 6).label("retries"));
    for (int i = 0; i < 2; i++) attempt(() -> out.println(game.roll() + " " + game.pot()));
  }

  private static void attempt(Runnable call) {
    try {
      call.run();
    } catch (Referee.RefereeException refused) {
      out.println(refused.status() + " " + refused.code() + " " + refused.detail());
    } catch (IllegalStateException tooEarly) {
      out.println(tooEarly.getMessage());
    }
  }
}
