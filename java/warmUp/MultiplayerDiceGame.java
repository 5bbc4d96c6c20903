import java.util.*;

/**
 * Graded beside examples/handins/bo while the JVMs note what they load. It uses what students often use, and is wrong
 * on purpose, so that the grader also looks for the cause.
 */
public class MultiplayerDiceGame {

  private enum Answer {
    YES,
    NO,
  }

  private static final Scanner keyboard = new Scanner(System.in);

  public static void main(String[] args) throws InterruptedException {
    int rounds = ask("Rounds?");
    ArrayList<Player> players = initialize();
    for (int round = 0; round < rounds; round++) takeTurn(players);
    Thread.sleep(1);
    getWinners(players).forEach(winner -> System.out.printf("%s wins with %d%n", winner.getName(), winner.getScore()));
    System.exit(0);
  }

  private static int ask(String question) {
    System.out.println(question);
    try {
      return keyboard.hasNextInt() ? keyboard.nextInt() : Integer.parseInt(keyboard.next());
    } catch (InputMismatchException | NumberFormatException notANumber) {
      return ask(question);
    }
  }

  private static ArrayList<Player> initialize() {
    ArrayList<Player> players = new ArrayList<>();
    int dice = ask("Dice?");
    int sides = ask("Sides?");
    for (int left = ask("Players?"); left > 0; left--) {
      System.out.println("Name?");
      Player player = new Player(keyboard.next());
      for (int i = 0; i < dice; i++) player.addDie(sides);
      players.add(player);
    }
    return players;
  }

  private static void takeTurn(ArrayList<Player> players) {
    for (Player player : players) {
      player.rollDice();
      switch (Map.of(true, Answer.YES, false, Answer.NO).get(player.getDieValue() > 2)) {
        case YES -> player.setScore(player.getDieValue());
        case NO -> player.increaseScore();
      }
    }
  }

  private static ArrayList<Player> getWinners(ArrayList<Player> players) {
    int best = players.stream().mapToInt(Player::getScore).max().orElse(0);
    List<Player> winners = players
      .stream()
      .filter(player -> player.getScore() == best)
      .toList();
    return new ArrayList<>(winners);
  }
}
