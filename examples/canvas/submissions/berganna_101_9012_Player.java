public class Player {
    private final String name;
    private int score;
    private Die die;

    public Player(String name) {
        this.name = name;
    }

    public String getName() { return name; }

    public int getScore() { return score; }

    public void setScore(int score) { this.score = score; }

    public void increaseScore() { score++; }

    public void addDie(int sides) { die = new Die(sides); }

    public void rollDice() { die.roll(); }

    public int getDieValue() { return die.getValue(); }
}
