public class Player {
    private String namn;
    private int poang = 0;
    private Die tarning;

    public Player(String n) {
        namn = n;
    }

    public void addDie(int sidor) {
        tarning = new Die(sidor);
    }

    public void rollDice() {
        tarning.roll();
    }

    public int getDieValue() {
        return tarning.getValue();
    }

    public void increaseScore() {
        poang = poang + 1;
    }

    public String getName() {
        return namn;
    }

    public int getScore() {
        return poang;
    }

    public void setScore(int p) {
        poang = p;
    }
}
