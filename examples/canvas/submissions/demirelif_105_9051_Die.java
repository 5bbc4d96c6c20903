import java.util.Random;

public class Die {
    private static Random rnd = new Random();
    private int sides, value;

    public Die(int s) { sides = s; }

    public void roll() {
        int result = rnd.nextInt(sides)
        value = result + 1;
    }

    public int getValue() { return value; }

    public int getSides() { return sides; }
}
