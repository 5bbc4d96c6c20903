/** En spelare med namn, poäng och tärning. */
public class Player {
    private int score;
    private String name;
    private Die die;

    public Player(String name) {
        this.score = 0;
        this.name = name;
    }

    public int getScore() {
        return this.score;
    }

    public void setScore(int newScore) {
        this.score = newScore;
    }

    public String getName() {
        return this.name;
    }

    public void increaseScore() {
        this.score = this.score + 1;
    }

    public int getDieValue() {
        int value = this.die.getCurrentValue();
        return value;
    }

    public void rollDice() {
        this.die.roll();
    }

    public void addDie(int numberOfSides) {
        Die newDie = new Die(numberOfSides);
        this.die = newDie;
    }
}
