public class Player {
    private Die myDie = null;
    private int points = 0;
    private String playerName;

    public Player(String playerName) { this.playerName = playerName; }

    public int getDieValue() { return myDie.getValue(); }

    public void rollDice() { myDie.roll(); }

    public void addDie(int max) { myDie = new Die(max); }

    public void increaseScore() { setScore(getScore() + 1); }

    public void setScore(int newPoints) { points = newPoints; }

    public int getScore() { return points; }

    public String getName() { return playerName; }
}
