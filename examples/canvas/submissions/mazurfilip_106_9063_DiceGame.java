import java.util.Scanner;

public class DiceGame {
    private static final Scanner INPUT = new Scanner(System.in);

    static String ask(String question) {
        System.out.print(question + " ");
        return INPUT.nextLine().strip();
    }

    static int askNumber(String question) {
        while (true) {
            try {
                return Integer.parseInt(ask(question));
            } catch (NumberFormatException e) {
                System.out.println("That is not a number.");
            }
        }
    }

    public static void main(String[] args) {
        int rounds = askNumber("How many rounds?");
        int sides = askNumber("How many sides?");
        Player player = new Player(ask("Name?"));
        player.addDie(sides);
        for (int round = 0; round < rounds; round++) {
            int guess = askNumber("Guess?");
            player.rollDice();
            if (player.getDieValue() == guess) player.increaseScore();
            System.out.println("Rolled " + player.getDieValue());
        }
        System.out.println("Total score: " + player.getScore());
    }
}
