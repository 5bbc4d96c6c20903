import java.io.ByteArrayInputStream;
import java.io.File;
import java.security.SecureRandom;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import javax.imageio.ImageIO;
import javax.swing.JOptionPane;

/** Calls methods whose overloads share one stand-in, and prints what they give. */
public class Overloads {

  interface Constants {
    Set<Integer> FACES = Set.of(8, 7, 6, 5, 4, 3, 2, 1);
  }

  public static void main(String[] args) throws Exception {
    new RollHabits().loadClass("Overloads").getMethod("run").invoke(null);
  }

  public static void run() throws Exception {
    System.setIn(new ByteArrayInputStream("1\n2\n3\n4\n".getBytes()));
    String[] options = { "first", "second" };
    BiFunction<String, String, Set<String>> pair = Set::of;
    JOptionPane.showMessageDialog(null, "told", "title", JOptionPane.PLAIN_MESSAGE);
    System.out.println(JOptionPane.showInputDialog("alone"));
    System.out.println(JOptionPane.showInputDialog("with a start", "start"));
    System.out.println(JOptionPane.showInputDialog(null, "with a parent"));
    System.out.println(JOptionPane.showInputDialog(null, "with a title", "title", JOptionPane.PLAIN_MESSAGE));
    System.out.println(JOptionPane.showInputDialog(null, "pick", "title", 0, null, options, null));
    System.out.println(JOptionPane.showConfirmDialog(null, "sure", "title", JOptionPane.YES_NO_OPTION));
    System.out.println(JOptionPane.showOptionDialog(null, "pick", "title", 0, 0, null, options, null));
    System.out.println(Constants.FACES + " " + pair.apply("z", "a") + " " + Set.of(options) + " " + Set.of());
    System.out.println(Map.of("z", 1, "a", 2, "m", 3));
    System.out.println(Runtime.getRuntime().exec("cmd /c cls", null).waitFor());
    System.out.println(ImageIO.read(new File("absent.png")).getWidth());
    System.out.println(SecureRandom.getInstance("any", "provider").nextInt(1));
  }
}
