package referee.harness.chance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Component;
import java.io.ByteArrayOutputStream;
import java.io.Console;
import java.io.IOException;
import java.util.Arrays;
import javax.swing.Icon;

/** Stands in for JOptionPane, Console and IO, and holds their dialogue on System.in and out. */
public final class Dialogs {

  private static final Object[] YES_OR_NO = { "Yes", "No" };

  private static volatile boolean inGame;

  private Dialogs() {}

  /** Outside a game nobody is there to choose, so a dialog's first button is pressed. */
  public static void setInGame(boolean on) {
    inGame = on;
  }

  private static String shown(Object message) {
    return message + "\n";
  }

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

  public static void showMessageDialog(Component parent, Object message) {
    System.out.print(shown(message));
  }

  public static void showMessageDialog(Component parent, Object message, String title, int type) {
    System.out.print(shown(message));
  }

  public static void showMessageDialog(Component parent, Object message, String title, int type, Icon icon) {
    System.out.print(shown(message));
  }

  public static String showInputDialog(Object message) throws IOException {
    return readln(shown(message));
  }

  public static String showInputDialog(Object message, Object initial) throws IOException {
    return showInputDialog(message);
  }

  public static String showInputDialog(Component parent, Object message) throws IOException {
    return showInputDialog(message);
  }

  public static String showInputDialog(Component parent, Object message, Object initial) throws IOException {
    return showInputDialog(message);
  }

  public static String showInputDialog(Component parent, Object message, String title, int type) throws IOException {
    return showInputDialog(message);
  }

  public static Object showInputDialog(
    Component parent,
    Object message,
    String title,
    int type,
    Icon icon,
    Object[] options,
    Object initial
  ) throws IOException {
    return options == null ? showInputDialog(message) : options[choose(message, options)];
  }

  public static int showConfirmDialog(Component parent, Object message) throws IOException {
    return choose(message, YES_OR_NO);
  }

  public static int showConfirmDialog(Component parent, Object message, String title, int buttons) throws IOException {
    return choose(message, YES_OR_NO);
  }

  public static int showConfirmDialog(Component parent, Object message, String title, int buttons, int type)
    throws IOException {
    return choose(message, YES_OR_NO);
  }

  public static int showConfirmDialog(Component parent, Object message, String title, int buttons, int type, Icon icon)
    throws IOException {
    return choose(message, YES_OR_NO);
  }

  public static int showOptionDialog(
    Component parent,
    Object message,
    String title,
    int buttons,
    int type,
    Icon icon,
    Object[] options,
    Object initial
  ) throws IOException {
    return choose(message, options == null ? YES_OR_NO : options);
  }

  /** A button is pressed by typing its label. */
  private static int choose(Object message, Object[] buttons) throws IOException {
    if (!inGame) return 0;
    StringBuilder prompt = new StringBuilder().append(message);
    for (Object button : buttons) prompt.append(" [").append(button).append(']');
    String[] labels = new String[buttons.length];
    for (int i = 0; i < labels.length; i++) labels[i] = String.valueOf(buttons[i]);
    while (true) {
      int pressed = Arrays.asList(labels).indexOf(readln(shown(prompt)));
      if (pressed >= 0) return pressed;
    }
  }
}
