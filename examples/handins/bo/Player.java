import java.util.ArrayList;

public class Player {
    private String name;
    private int score;
    private ArrayList<Die> dice = new ArrayList<>();

    public Player(String name) {
        this.name = name;
    }

    public String getName() { return name; }

    public int getScore() { return score; }

    public void setScore(int score) { this.score = score; }

    public void increaseScore() { score++; }

    public void addDie(int sides) { dice.add(new Die(sides)); }

    public void rollDice() {
        for (Die die : dice) die.roll();
    }

    public int getDieValue() {
        int sum = 0;
        for (Die die : dice) sum += die.getValue();
        return sum;
    }
}
