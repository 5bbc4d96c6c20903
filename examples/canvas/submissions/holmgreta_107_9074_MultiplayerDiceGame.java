import java.util.ArrayList;

public class MultiplayerDiceGame {
  public static void main(String[] args) {
    int rounds = DiceGame.readInt("How many rounds?");
    ArrayList<Player> players = initialize();
    for (int r = 0; r < rounds; r++) takeTurn(players);
    for (Player winner : getWinners(players)) {
      System.out.println("The winner is " + winner.getName() + " with " + winner.getScore() + " points");
    }
  }

  private static ArrayList<Player> initialize() {
    int n = DiceGame.readInt("How many players?");
    int dice = DiceGame.readInt("How many dice each?");
    int sides = DiceGame.readInt("How many sides?");
    ArrayList<Player> players = new ArrayList<>();
    while (players.size() < n) {
      Player p = new Player(DiceGame.readText("Name?"));
      for (int die = 0; die < dice; die++) p.addDie(sides);
      players.add(p);
    }
    return players;
  }

  private static void takeTurn(ArrayList<Player> players) {
    for (Player p : players) {
      p.rollDice();
      p.setScore(p.getScore() + p.getDieValue());
      System.out.println(p.getName() + " rolled " + p.getDieValue());
    }
  }

  private static ArrayList<Player> getWinners(ArrayList<Player> players) {
    Player top = players.get(0);
    for (Player p : players) {
      if (p.getScore() > top.getScore()) top = p;
    }
    ArrayList<Player> result = new ArrayList<>();
    result.add(top);
    return result;
  }
}
