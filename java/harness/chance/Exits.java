package referee.harness.chance;

/** Stands in for System.exit, so that a game which ends that way need not end the JVM. */
public final class Exits {

  /** An Error, so that `catch (Exception e)` lets it pass. */
  public static final class Exit extends Error {

    public final int status;

    Exit(int status) {
      this.status = status;
    }
  }

  private static volatile boolean trapped;

  private Exits() {}

  /** While trapped, an exit throws {@link Exit}. {@link Chance#seed} ends that. */
  public static void trap(boolean on) {
    trapped = on;
  }

  public static void exit(int status) {
    if (trapped) throw new Exit(status);
    System.exit(status);
  }

  public static void exit(Runtime runtime, int status) {
    exit(status);
  }
}
