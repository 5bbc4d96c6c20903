package referee.harness.chance;

import java.util.HashMap;
import java.util.Map;

/** What stands in for each of the JDK's sources of chance, by their names in a class file. */
final class StandIns {

  private static final String PACKAGE = StandIns.class.getPackageName().replace('.', '/') + "/";

  /** Made and extended in place of the class, which stays the type of variables. */
  static final Map<String, String> SUBCLASSES = Map.ofEntries(
    Map.entry("java/util/Random", PACKAGE + "SteeredRandom"),
    Map.entry("java/util/Date", PACKAGE + "Clocks$Date"),
    Map.entry("javax/swing/ImageIcon", PACKAGE + "Media$Icon")
  );

  /** Replace the class wherever it is named, as it is final or slow to start. */
  static final Map<String, String> REPLACEMENTS = Map.ofEntries(
    Map.entry("java/util/concurrent/ThreadLocalRandom", PACKAGE + "UnseedableRandom"),
    Map.entry("java/security/SecureRandom", PACKAGE + "UnseedableRandom"),
    Map.entry("java/util/SplittableRandom", PACKAGE + "SteeredSplittableRandom")
  );

  /** By owner and name, followed by the parameters unless every overload is meant. */
  static final Map<String, StandIn> METHODS = new HashMap<>();

  static {
    add("java/lang/Math.random", "Draws", "random");
    add("java/lang/StrictMath.random", "Draws", "random");
    add("java/util/Collections.shuffle", "Draws", "shuffle");
    add("java/util/UUID.randomUUID", "Draws", "randomUUID");
    add("java/util/random/RandomGenerator.getDefault", "Draws", "generator");
    add("java/util/random/RandomGenerator.of", "Draws", "generator");
    addVirtual("java/util/random/RandomGeneratorFactory.create", "Draws", "generator");

    add("java/lang/System.currentTimeMillis", "Clocks", "currentTimeMillis");
    add("java/lang/System.nanoTime", "Clocks", "nanoTime");
    add("java/time/Instant.now()", "Clocks", "instant");
    add("java/time/ZonedDateTime.now()", "Clocks", "zonedDateTime");
    add("java/time/LocalDateTime.now()", "Clocks", "dateTime");
    add("java/time/LocalDate.now()", "Clocks", "date");
    add("java/time/LocalTime.now()", "Clocks", "time");
    add("java/util/Calendar.getInstance()", "Clocks", "calendar");
    add("java/lang/Thread.sleep", "Clocks", "sleep");
    add("java/util/concurrent/locks/LockSupport.parkNanos(J)", "Clocks", "parkNanos");
    addVirtual("java/util/concurrent/TimeUnit.sleep", "Clocks", "sleep");

    add("java/lang/System.exit", "Exits", "exit");
    addVirtual("java/lang/Runtime.exit", "Exits", "exit");

    addVirtual("java/lang/ProcessBuilder.start", "ScreenCommands", "start");
    addVirtual("java/lang/Runtime.exec", "ScreenCommands", "exec");

    for (String kind : new String[] { "Message", "Input", "Confirm", "Option" }) {
      add("javax/swing/JOptionPane.show" + kind + "Dialog", "Dialogs", "show" + kind + "Dialog");
    }

    for (String source : new String[] { "io/File", "io/InputStream", "net/URL" }) {
      add("javax/imageio/ImageIO.read(Ljava/" + source + ";)", "Media", "read");
    }
    add("java/lang/ClassLoader.getSystemResource", "Media", "resource");
    add("java/lang/ClassLoader.getSystemResourceAsStream", "Media", "resourceAsStream");

    add("java/util/Set.copyOf", "Ordered", "copyOf");
    add("java/util/Map.copyOf", "Ordered", "copyOf");
    add("java/util/Set.of([Ljava/lang/Object;)", "Ordered", "set");
    add("java/util/Map.ofEntries", "Ordered", "ofEntries");
    for (int size = 2; size <= 6; size++) {
      add("java/util/Set.of(" + "Ljava/lang/Object;".repeat(size) + ")", "Ordered", "set");
      add("java/util/Map.of(" + "Ljava/lang/Object;".repeat(2 * size) + ")", "Ordered", "map");
    }
  }

  private StandIns() {}

  private static void add(String method, String owner, String name) {
    METHODS.put(method, new StandIn(PACKAGE + owner, name, null));
  }

  private static void addVirtual(String method, String owner, String name) {
    METHODS.put(method, new StandIn(PACKAGE + owner, name, method.substring(0, method.indexOf('.'))));
  }
}
