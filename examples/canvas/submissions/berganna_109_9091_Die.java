import java.util.Random;

/** En tärning med valfritt antal sidor. */
public class Die {
    private static Random generator = new Random();
    private int numberOfSides;
    private int currentValue = 1;

    public Die(int numberOfSides) {
        this.numberOfSides = numberOfSides;
    }

    public int getNumberOfSides() {
        return this.numberOfSides;
    }

    public int getCurrentValue() {
        return this.currentValue;
    }

    public void roll() {
        int fromZero = generator.nextInt(this.numberOfSides);
        this.currentValue = fromZero + 1;
    }
}
