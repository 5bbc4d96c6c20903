import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Scanner;
import java.util.function.Consumer;

/**
 * The terminal side of DiceLab and TurtleRace. Every answer is a whole line, so nextInt never leaves half of
 * one behind.
 */
final class Prompts {

  private static final Scanner keyboard = new Scanner(
    System.in,
    System.console() == null ? Charset.defaultCharset() : System.console().charset()
  );

  private Prompts() {}

  /** Plays against the service whose address is the program's argument. */
  static void run(String[] args, Consumer<Referee> play) {
    try {
      play.accept(new Referee(args.length > 0 ? args[0] : "http://localhost:3000"));
    } catch (Referee.RefereeException | IllegalArgumentException problem) {
      System.err.println(problem.getMessage());
      System.exit(1);
    } catch (NoSuchElementException endOfInput) {
      System.err.println("The input ended before the game did.");
      System.exit(1);
    }
  }

  static String text(String question) {
    while (true) {
      System.out.print(question + " ");
      String answer = keyboard.nextLine().strip();
      if (!answer.isEmpty()) return answer;
    }
  }

  static int number(String question, int least, int most) {
    while (true) {
      String answer = text(question);
      if (answer.matches("\\d{1,9}")) {
        int number = Integer.parseInt(answer);
        if (number >= least && number <= most) return number;
      }
      System.out.println("Type a number from " + least + " to " + most + ".");
    }
  }

  static boolean yes(String question) {
    while (true) {
      String answer = text(question + " (y/n)");
      if (answer.matches("(?i)y|yes|n|no")) return answer.matches("(?i)y.*");
    }
  }

  static List<String> names(int least, int most) {
    int count = number("How many players?", least, most);
    List<String> names = new ArrayList<>();
    while (names.size() < count) names.add(text("Name of player " + (names.size() + 1) + "?"));
    return names;
  }

  static void tell(Referee.RemoteGame game) {
    game.events().forEach(System.out::println);
  }
}
