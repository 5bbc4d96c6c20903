package referee.harness.chance;

/**
 * Stands in for Object as the superclass of the student's classes, so that the console driver learns
 * of objects that only local variables refer to.
 */
public class Watched {

  @SuppressWarnings("this-escape") // The watcher only notes the object, and reads it later.
  public Watched() {
    Chance.Game game = Chance.game();
    if (game != null) game.watch(this);
  }
}
