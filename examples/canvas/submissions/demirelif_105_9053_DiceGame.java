import java.util.Scanner;

public class DiceGame {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.println("Rounds, sides and name, please");
        int n = s.nextInt(), sides = s.nextInt();
        Player p = new Player(s.next());
        p.addDie(sides);
        for (; n > 0; n--) {
            System.out.println("Guess");
            p.rollDice();
            if (s.nextInt() == p.getDieValue()) p.increaseScore();
        }
        System.out.println("Score: " + p.getScore());
    }
}
