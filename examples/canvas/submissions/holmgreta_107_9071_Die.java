import java.util.Random;

public class Die {
  private static final Random rng = new Random();
  private final int sides;
  private int face;

  public Die(int sides) {
    if (sides < 2) throw new IllegalArgumentException("A die needs two sides or more");
    this.sides = sides;
    roll();
  }

  public void roll() { face = rng.nextInt(1, sides + 1); }

  public int getValue() { return face; }

  public int getSides() { return sides; }
}
