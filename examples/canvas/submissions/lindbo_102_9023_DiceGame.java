import java.util.Scanner;

public class DiceGame {
    static Scanner tangentbord = new Scanner(System.in);

    static int lasTal(String fraga) {
        System.out.println(fraga);
        return Integer.parseInt(tangentbord.nextLine());
    }

    public static void main(String[] args) {
        int kvar = lasTal("Antal omgångar:");
        int sidor = lasTal("Antal sidor på tärningen:");
        System.out.println("Ditt namn:");
        Player spelare = new Player(tangentbord.nextLine());
        spelare.addDie(sidor);
        while (kvar > 0) {
            int gissning = lasTal("Gissa ett tal:");
            spelare.rollDice();
            if (spelare.getDieValue() == gissning) {
                spelare.increaseScore();
                System.out.println("Rätt!");
            } else {
                System.out.println("Fel, det blev " + spelare.getDieValue());
            }
            kvar--;
        }
        System.out.println("Poäng: " + spelare.getScore());
    }
}
