import java.io.IOException;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import referee.harness.chance.*;

/** Prints a line for each habit: its name, its rolls from the seed, and six dictated rolls. */
public class RollHabits extends ClassLoader {

  @SuppressWarnings("unchecked")
  public static void main(String[] args) throws Exception {
    Chance.seed(Long.parseLong(args[0]));
    Object habits = new RollHabits().loadClass("Habits").getConstructor().newInstance();
    for (var way : ((Supplier<Map<String, Callable<Integer>>>) habits).get().entrySet()) {
      StringBuilder line = new StringBuilder(way.getKey()).append(':');
      for (int i = 0; i < 600; i++) line.append(way.getValue().call());
      line.append(':');
      for (int face : List.of(3, 1, 6, 6, 2, 5)) {
        Chance.dictate(draw -> showing(draw, face));
        line.append(way.getValue().call());
      }
      Chance.dictate(null);
      System.out.println(line);
    }
  }

  /** The outcome that the usual formula for this kind of draw turns into that face of six. */
  private static Number showing(Draw draw, int face) {
    if (draw.kind() == Draw.Kind.FRACTION) return (face - 0.5) / 6;
    if (draw.kind() == Draw.Kind.BITS) return face - 1L;
    return Math.min(draw.origin() + face - 1, draw.bound() - 1);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!name.matches("(Habits|Overloads).*")) return super.loadClass(name, resolve);
    try {
      byte[] bytes = Redirector.redirect(getResourceAsStream(name + ".class").readAllBytes());
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException problem) {
      throw new ClassNotFoundException(name, problem);
    }
  }
}
