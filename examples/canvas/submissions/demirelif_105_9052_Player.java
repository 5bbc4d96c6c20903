public class Player {
    private String name;
    private Die d;
    private int score;

    public Player(String n) { name = n; score = 0; }

    public String getName() { return name; }

    public void setScore(int s) { score = s; }

    public int getScore() { return score; }

    public void rollDice() { d.roll(); }

    public int getDieValue() { return d.getValue(); }

    public void increaseScore() { ++score; }

    public void addDie(int s) { d = new Die(s); }
}
