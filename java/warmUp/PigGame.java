/** Does not compile, on purpose: the compiler then loads what it needs to word an error. */
public class PigGame {

  public static void main(String[] args) {
    new Player("Alva").hold();
  }
}
