public class Die {
    private int max;
    private int current;

    public Die(int max) { this.max = max; }

    public int getSides() { return max; }

    public int getValue() { return current; }

    public void roll() { current = (int) (Math.random() * max) + 1; }
}
