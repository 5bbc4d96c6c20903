package referee.harness.guard;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import referee.harness.classfile.Reference;

/** What students' code may use of the JDK. The list and its notation are in allowed.txt. */
final class AllowList {

  private static final Set<String> allowed = new HashSet<>();
  private static final List<String> excepted = new ArrayList<>();

  static void read() throws IOException {
    try (InputStream in = AllowList.class.getModule().getResourceAsStream("guard/allowed.txt")) {
      String heading = "";
      for (String line : new String(in.readAllBytes(), US_ASCII).split("\n")) {
        if (line.startsWith("#")) continue;
        for (String word : line.trim().split(" ")) {
          if (word.startsWith("-")) excepted.add(heading + word.substring(1));
          else if (word.endsWith("/") || word.endsWith(".")) allowed.add((heading = word));
          else allowed.add(heading + word);
        }
      }
    }
  }

  /** Whether the member may be used on this class, whichever class declares it. */
  static boolean has(String type, Reference member) {
    String name = type + "." + member.name();
    if (!allowed.contains(name) && !hasWhole(type)) return false;
    String signature = name + member.descriptor();
    for (String exception : excepted) if (signature.startsWith(exception)) return false;
    return true;
  }

  /** Whether anything of the class is listed. */
  static boolean knows(String type) {
    return hasWhole(type) || allowed.contains(type + ".");
  }

  private static boolean hasWhole(String type) {
    String any = type.substring(0, type.lastIndexOf('/') + 1) + "*";
    int nested = type.indexOf('$');
    return (
      allowed.contains(type) ||
      allowed.contains(any) ||
      (nested > 0 && allowed.contains(type.substring(0, nested))) ||
      (type.endsWith("Exception") && allowed.contains(any + "Exception")) ||
      (type.endsWith("Error") && allowed.contains(any + "Error"))
    );
  }
}
