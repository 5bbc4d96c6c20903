import java.util.ArrayList;
import java.util.List;

public class Player {
  private final List<Die> dice = new ArrayList<>();
  private final String name;
  private int score;

  public Player(String name) { this.name = name; }

  public void addDie(int sides) { dice.add(new Die(sides)); }

  public void rollDice() { dice.forEach(Die::roll); }

  public int getDieValue() { return dice.stream().mapToInt(Die::getValue).sum(); }

  public void increaseScore() { score++; }

  public int getScore() { return score; }

  public void setScore(int score) { this.score = score; }

  public String getName() { return name; }
}
