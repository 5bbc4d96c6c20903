package referee.harness.chance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Component;
import java.io.ByteArrayOutputStream;
import java.io.Console;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Stands in for JOptionPane, Console and IO, and holds their dialogue on System.in and out. */
public final class Dialogs {

  private static final Object[] YES_OR_NO = { "Yes", "No" };

  private Dialogs() {}

  public static String readln() throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = System.in.read(); next != '\n'; next = System.in.read()) {
      if (next < 0) return null;
      line.write(next);
    }
    return line.toString(UTF_8);
  }

  public static String readln(String prompt) throws IOException {
    System.out.print(prompt);
    return readln();
  }

  public static String readLine(Console console) throws IOException {
    return readln();
  }

  public static String readLine(Console console, String format, Object[] values) throws IOException {
    return readln(String.format(format, values));
  }

  // The dialogs' arguments are: parent, message, title, and then kinds, an icon and any options.

  public static void showMessageDialog(Object... arguments) {
    System.out.print(arguments[1] + "\n");
  }

  public static Object showInputDialog(Object... arguments) throws IOException {
    if (arguments.length == 7 && arguments[5] instanceof Object[] options) return options[
      choose(arguments[1], options)
    ];
    boolean hasParent = arguments.length > 1 && (arguments[0] == null || arguments[0] instanceof Component);
    return readln(arguments[hasParent ? 1 : 0] + "\n");
  }

  public static int showConfirmDialog(Object... arguments) throws IOException {
    return choose(arguments[1], YES_OR_NO);
  }

  public static int showOptionDialog(Object... arguments) throws IOException {
    return choose(arguments[1], arguments[6] instanceof Object[] options ? options : YES_OR_NO);
  }

  /** A button is pressed by typing its label. */
  private static int choose(Object message, Object[] buttons) throws IOException {
    // Outside a game nobody is there to choose, so the first button is pressed.
    if (Chance.game() == null) return 0;
    List<String> labels = new ArrayList<>();
    for (Object button : buttons) labels.add(String.valueOf(button));
    String prompt = message + " [" + String.join("] [", labels) + "]\n";
    while (true) {
      int pressed = labels.indexOf(readln(prompt));
      if (pressed >= 0) return pressed;
    }
  }
}
