import java.util.Scanner;

public class DiceGame {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Antal omgångar:");
        int rounds = Integer.parseInt(in.nextLine());
        System.out.println("Antal sidor:");
        int sides = Integer.parseInt(in.nextLine());
        System.out.println("Vad heter du?");
        Player player = new Player(in.nextLine());
        player.addDie(sides);

        while (rounds-- > 0) {
            System.out.println("Gissa:");
            int guess = Integer.parseInt(in.nextLine());
            player.rollDice();
            if (guess == player.getDieValue()) player.increaseScore();
            System.out.println("Det blev " + player.getDieValue() + ". Poäng: " + player.getScore());
        }
    }
}
