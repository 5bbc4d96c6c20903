package referee.harness.chance;

import java.util.function.Consumer;

/**
 * Stands in for Object as the superclass of a game's classes, so that the console driver learns of
 * objects that only local variables refer to.
 */
public class Watched {

  private static volatile Consumer<Object> watcher;

  @SuppressWarnings("this-escape") // The watcher only notes the object, and reads it later.
  public Watched() {
    Consumer<Object> current = watcher;
    if (current != null) current.accept(this);
  }

  /** Null ends the watch. */
  public static void watchWith(Consumer<Object> next) {
    watcher = next;
  }
}
