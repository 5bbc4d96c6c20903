package referee.harness.chance;

import java.util.HashMap;
import java.util.Map;

/** What stands in for each of the JDK's sources of chance, by their names in a class file. */
final class StandIns {

  private static final String PACKAGE = StandIns.class.getPackageName().replace('.', '/') + "/";

  /** Extended in place of Object. */
  static final String WATCHED = PACKAGE + "Watched";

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

  /**
   * Methods with many overloads, by owner and name. One stand-in takes the arguments of any of them
   * in an array, and returns an Object in place of any class.
   */
  static final Map<String, StandIn> OVERLOADED = new HashMap<>();

  static {
    add(METHODS, "java/lang/Math.random", "Draws.random");
    add(METHODS, "java/lang/StrictMath.random", "Draws.random");
    add(OVERLOADED, "java/util/Collections.shuffle", "Draws.shuffle");
    add(METHODS, "java/util/UUID.randomUUID", "Draws.randomUUID");
    add(OVERLOADED, "java/util/random/RandomGenerator.getDefault", "Draws.generator");
    add(OVERLOADED, "java/util/random/RandomGenerator.of", "Draws.generator");
    add(METHODS, "java/util/random/RandomGeneratorFactory.create", "Draws.generator");
    add(OVERLOADED, "java/security/SecureRandom.getInstance", "UnseedableRandom.getInstance");
    add(OVERLOADED, "java/security/SecureRandom.getInstanceStrong", "UnseedableRandom.getInstance");

    add(METHODS, "java/lang/System.currentTimeMillis", "Clocks.currentTimeMillis");
    add(METHODS, "java/lang/System.nanoTime", "Clocks.nanoTime");
    add(METHODS, "java/time/Instant.now()", "Clocks.instant");
    add(METHODS, "java/time/ZonedDateTime.now()", "Clocks.zonedDateTime");
    add(METHODS, "java/time/LocalDateTime.now()", "Clocks.dateTime");
    add(METHODS, "java/time/LocalDate.now()", "Clocks.date");
    add(METHODS, "java/time/LocalTime.now()", "Clocks.time");
    add(METHODS, "java/util/Calendar.getInstance()", "Clocks.calendar");
    add(METHODS, "java/lang/Thread.sleep", "Clocks.sleep");
    add(METHODS, "java/util/concurrent/locks/LockSupport.parkNanos(J)", "Clocks.parkNanos");
    add(METHODS, "java/util/concurrent/TimeUnit.sleep", "Clocks.sleep");

    add(METHODS, "java/lang/System.exit", "Exits.exit");
    add(METHODS, "java/lang/Runtime.exit", "Exits.exit");

    add(METHODS, "java/lang/ProcessBuilder.start", "ScreenCommands.start");
    add(OVERLOADED, "java/lang/Runtime.exec", "ScreenCommands.exec");

    add(METHODS, "java/io/Console.readLine", "Dialogs.readLine");
    // IO would go on reading the System.in of the first probe.
    add(METHODS, "java/lang/IO.readln", "Dialogs.readln");
    for (String kind : new String[] { "Message", "Input", "Confirm", "Option" }) {
      add(OVERLOADED, "javax/swing/JOptionPane.show" + kind + "Dialog", "Dialogs.show" + kind + "Dialog");
    }

    add(OVERLOADED, "javax/imageio/ImageIO.read", "Media.read");
    add(METHODS, "java/lang/ClassLoader.getSystemResource", "Media.resource");
    add(METHODS, "java/lang/ClassLoader.getSystemResourceAsStream", "Media.resourceAsStream");

    add(METHODS, "java/util/Set.copyOf", "Ordered.copyOf");
    add(METHODS, "java/util/Map.copyOf", "Ordered.copyOf");
    add(METHODS, "java/util/Set.of([Ljava/lang/Object;)", "Ordered.ofArray");
    add(METHODS, "java/util/Map.ofEntries", "Ordered.ofEntries");
    add(OVERLOADED, "java/util/Set.of", "Ordered.set");
    add(OVERLOADED, "java/util/Map.of", "Ordered.map");
  }

  private StandIns() {}

  private static void add(Map<String, StandIn> table, String method, String standIn) {
    int dot = standIn.indexOf('.');
    table.put(method, new StandIn(PACKAGE + standIn.substring(0, dot), standIn.substring(dot + 1), null));
  }
}
