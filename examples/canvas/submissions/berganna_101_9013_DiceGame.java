import java.util.Scanner;

public class DiceGame {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("How many rounds? ");
        int rounds = in.nextInt();
        System.out.print("How many sides has the die? ");
        int sides = in.nextInt();
        System.out.print("What is your name? ");
        Player player = new Player(in.next());
        player.addDie(sides);

        for (int round = 1; round <= rounds; round++) {
            System.out.print("Guess a value: ");
            int guess = in.nextInt();
            player.rollDice();
            System.out.println("The die shows " + player.getDieValue() + ".");
            if (guess == player.getDieValue()) player.increaseScore();
        }
        System.out.println(player.getName() + " got " + player.getScore() + " points.");
    }
}
