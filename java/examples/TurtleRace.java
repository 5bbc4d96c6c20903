import java.util.List;

/** Speeding Turtles in the terminal, for players who share a keyboard. */
public class TurtleRace {

  public static void main(String[] args) {
    Prompts.run(args, referee -> {
      Referee.TurtleGame game = referee.turtleGame(Prompts.names(2, 5));
      do {
        race(game);
        game.getResult().forEach((player, points) -> System.out.println(player.name() + ": " + points));
      } while (Prompts.yes("Another race?"));
    });
  }

  private static void race(Referee.TurtleGame game) {
    Referee.Board board = game.newGame();
    Prompts.tell(game);
    while (!board.isRaceOver()) {
      show(board);
      board = game.makeMove(chooseCard(game.newRound()));
      Prompts.tell(game);
    }
    game.winGame();
    Prompts.tell(game);
  }

  private static void show(Referee.Board board) {
    System.out.println();
    for (int field = 0; field < board.fields().size(); field++) {
      System.out.println("Field " + field + ": " + board.fields().get(field));
    }
  }

  private static Referee.Card chooseCard(Referee.Player player) {
    List<Referee.Card> cards = player.cards();
    System.out.println(player.name() + ", your turtle is " + player.turtle() + ".");
    for (int i = 0; i < cards.size(); i++) System.out.println("  " + (i + 1) + ") " + cards.get(i));
    return cards.get(Prompts.number("Which card?", 1, cards.size()) - 1);
  }
}
