import java.util.List;

/** The dice lab's three games in the terminal, with the service as referee. */
public class DiceLab {

  public static void main(String[] args) {
    Prompts.run(args, referee -> {
      switch (Prompts.number("1 DiceGame, 2 MultiplayerDiceGame or 3 Pig?", 1, 3)) {
        case 1 -> playDiceGame(referee);
        case 2 -> playMultiplayerDiceGame(referee);
        default -> playPig(referee);
      }
    });
  }

  private static void playDiceGame(Referee referee) {
    int rounds = askRounds();
    int sides = askSides();
    Referee.DiceGame game = referee.diceGame(Prompts.text("Your name?"), rounds, sides);
    while (!game.isOver()) {
      game.guess(Prompts.number("Your guess?", 1, sides));
      Prompts.tell(game);
    }
  }

  private static void playMultiplayerDiceGame(Referee referee) {
    int rounds = askRounds();
    int sides = askSides();
    int dice = Prompts.number("How many dice each?", 1, 100);
    List<String> names = Prompts.names(1, 100);
    Referee.MultiplayerDiceGame game = referee.multiplayerDiceGame(names, rounds, dice, sides);
    while (!game.isOver()) {
      game.takeTurn();
      Prompts.tell(game);
    }
  }

  private static void playPig(Referee referee) {
    Referee.PigGame game = referee.pigGame(Prompts.names(2, 100));
    while (!game.isOver()) {
      // An empty pot means a new turn, which starts with a roll.
      if (game.pot() == 0 || Prompts.yes(game.currentPlayer().name() + ", roll again?")) game.roll();
      else game.hold();
      Prompts.tell(game);
    }
  }

  private static int askRounds() {
    return Prompts.number("How many rounds?", 1, 10_000);
  }

  private static int askSides() {
    return Prompts.number("How many sides has the die?", 2, 1_000_000);
  }
}
