import java.util.*;

public class DiceGame {
    public static void main(String[] args) {
        var sc = new Scanner(System.in);
        System.out.println("Welcome! How many rounds do you want to play?");
        var total = Integer.valueOf(sc.nextLine().trim());
        System.out.println("And how many sides?");
        var max = Integer.valueOf(sc.nextLine().trim());
        System.out.println("Enter your name");
        var me = new Player(sc.nextLine());
        me.addDie(max);

        var played = 0;
        while (played++ < total) {
            System.out.println("Make a guess");
            int bet = Integer.valueOf(sc.nextLine().trim());
            me.rollDice();
            var hit = bet == me.getDieValue();
            if (hit) me.increaseScore();
            System.out.println((hit ? "Correct, it was " : "Wrong, it was ") + me.getDieValue());
        }
        System.out.println("Game over. Your score is " + me.getScore());
        sc.close();
    }
}
