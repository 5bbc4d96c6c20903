import java.util.Scanner;

public class DiceGame {
  private static final Scanner keys = new Scanner(System.in);

  static String readText(String prompt) {
    System.out.print(prompt + " ");
    return keys.nextLine().strip();
  }

  static int readInt(String prompt) {
    while (true) {
      try {
        return Integer.parseInt(readText(prompt));
      } catch (NumberFormatException e) {
        System.out.println("Digits only.");
      }
    }
  }

  public static void main(String[] args) {
    int rounds = readInt("How many rounds?");
    int sides = readInt("How many sides?");
    Player p = new Player(readText("Name?"));
    p.addDie(sides);
    for (int r = 0; r < rounds; r++) {
      int guess = readInt("Guess?");
      p.rollDice();
      if (p.getDieValue() == guess) p.increaseScore();
      System.out.println("Rolled " + p.getDieValue());
    }
    System.out.println("Total score: " + p.getScore());
  }
}
