import java.util.Scanner;

public class DiceGame {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int rounds, sides, guess;

        System.out.println("Hur många omgångar vill du spela?");
        rounds = scanner.nextInt();
        System.out.println("Hur många sidor ska tärningen ha?");
        sides = scanner.nextInt();
        scanner.nextLine();
        System.out.println("Vad heter du?");
        String name = scanner.nextLine();

        Player player = new Player(name);
        player.addDie(sides);

        for (int i = 0; i <= rounds; i++) {
            System.out.println("Gissa vad tärningen visar:");
            guess = scanner.nextInt();
            player.rollDice();
            int value = player.getDieValue();
            System.out.println("Tärningen visar " + value);
            if (value == guess) {
                player.increaseScore();
            }
        }
        System.out.println("Du fick " + player.getScore() + " poäng, " + name + "!");
    }
}
