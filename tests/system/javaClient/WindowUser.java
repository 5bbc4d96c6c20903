import java.awt.Component;
import java.awt.Container;
import java.awt.Frame;
import java.awt.Point;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;

/**
 * Starts the Swing example, and takes a command a line: "read" or "click LABEL". Each is answered
 * with the window's texts and enabled buttons, read on the event thread, so no answer comes while that is blocked.
 */
public final class WindowUser {

  private WindowUser() {}

  public static void main(String[] args) throws Exception {
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
      failure.printStackTrace();
      System.exit(1);
    });
    TurtleWindow.main(args);
    Robot robot = new Robot();
    Scanner commands = new Scanner(System.in);
    while (commands.hasNextLine()) {
      String[] command = commands.nextLine().split(" ", 2);
      if (command[0].equals("click")) click(robot, command[1]);
      System.out.println(onEventThread(() -> parts().flatMap(WindowUser::textOf).collect(Collectors.joining("|"))));
    }
    System.exit(0);
  }

  /** With the mouse, so a button that is hidden or has no size is not pressed. */
  private static void click(Robot robot, String label) throws Exception {
    robot.waitForIdle();
    FutureTask<Void> pressed = new FutureTask<>(() -> null);
    Point middle = onEventThread(() -> {
      JButton button = (JButton) parts()
        .filter(part ->
          textOf(part)
            .toList()
            .equals(List.of("[" + label + "]"))
        )
        .findFirst()
        .orElseThrow();
      button.addActionListener(click -> pressed.run());
      Point corner = button.getLocationOnScreen();
      return new Point(corner.x + button.getWidth() / 2, corner.y + button.getHeight() / 2);
    });
    robot.mouseMove(middle.x, middle.y);
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    pressed.get();
  }

  private static Stream<String> textOf(Component part) {
    if (part instanceof JButton button && button.isEnabled()) return Stream.of("[" + button.getText() + "]");
    return part instanceof JLabel label && !label.getText().isBlank() ? Stream.of(label.getText()) : Stream.empty();
  }

  private static Stream<Component> parts() {
    return Arrays.stream(Frame.getFrames()).flatMap(WindowUser::partsOf);
  }

  private static Stream<Component> partsOf(Component part) {
    Component[] inner = part instanceof Container container ? container.getComponents() : new Component[0];
    return Stream.concat(Stream.of(part), Arrays.stream(inner).flatMap(WindowUser::partsOf));
  }

  private static <T> T onEventThread(Callable<T> work) throws Exception {
    FutureTask<T> task = new FutureTask<>(work);
    SwingUtilities.invokeLater(task);
    return task.get();
  }
}
