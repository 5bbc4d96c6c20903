import java.util.Random;
import java.util.Scanner;

class Die {
    private static final Random GENERATOR = new Random();
    private final int faces;
    private int shown;

    Die(int faces) { this.faces = faces; }

    public void roll() { this.shown = 1 + GENERATOR.nextInt(this.faces); }

    int getSides() { return this.faces; }

    int getValue() { return this.shown; }
}

class Player {
    private final String name;
    private Die die;
    private int score;

    Player(String name) { this.name = name; }

    void addDie(int faces) { this.die = new Die(faces); }

    void rollDice() { this.die.roll(); }

    int getDieValue() { return this.die.getValue(); }

    void increaseScore() { this.score += 1; }

    int getScore() { return this.score; }

    String getName() { return this.name; }
}

public class DiceGame {
    public static void main(String[] args) {
        try (Scanner console = new Scanner(System.in)) {
            System.out.println("Number of rounds:");
            final int rounds = console.nextInt();
            System.out.println("Number of sides:");
            final int faces = console.nextInt();
            console.nextLine();
            System.out.println("Player's name:");
            final Player player = new Player(console.nextLine());
            player.addDie(faces);
            for (int i = 0; i < rounds; i++) playRound(player, console);
            System.out.printf("Final score for %s: %d%n", player.getName(), player.getScore());
        }
    }

    private static void playRound(Player player, Scanner console) {
        System.out.println("Your guess:");
        final int guess = console.nextInt();
        player.rollDice();
        System.out.printf("You rolled %d%n", player.getDieValue());
        if (player.getDieValue() == guess) player.increaseScore();
    }
}
