import java.util.Random;

public class Die {
    private static final Random RANDOM = new Random();
    private final int sides;
    private int value;

    public Die(int sides) {
        if (sides < 2) throw new IllegalArgumentException("A die needs two sides or more");
        this.sides = sides;
        roll();
    }

    public void roll() { value = RANDOM.nextInt(1, sides + 1); }

    public int getValue() { return value; }

    public int getSides() { return sides; }
}
