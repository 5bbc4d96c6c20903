import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.RenderingHints;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.SwingWorker;

/** Speeding Turtles in a Swing window, for players who share a mouse. It uses only the handout's five methods. */
public final class TurtleWindow {

  private final Referee.Game game;
  private final JLabel status = new JLabel(" ");
  private final JLabel points = new JLabel(" ");
  private final JButton newGame = new JButton("New game");
  private final JPanel choices = new JPanel(new GridLayout(1, 0, 8, 0));
  private final Track track = new Track();

  /** The argument is the service's address. */
  public static void main(String[] args) {
    Referee referee = new Referee(args.length > 0 ? args[0] : "http://localhost:3000");
    Referee.Game game = referee.turtleGame(List.of("Alva", "Bartek"));
    SwingUtilities.invokeLater(() -> new TurtleWindow(game).open());
  }

  TurtleWindow(Referee.Game game) {
    this.game = game;
  }

  void open() {
    JPanel top = new JPanel(new BorderLayout(8, 8));
    top.add(points, BorderLayout.CENTER);
    top.add(newGame, BorderLayout.EAST);
    top.add(status, BorderLayout.SOUTH);
    JPanel content = new JPanel(new BorderLayout(8, 8));
    content.setBorder(BorderFactory.createEmptyBorder(12, 12, 12, 12));
    content.add(top, BorderLayout.NORTH);
    content.add(track, BorderLayout.CENTER);
    content.add(choices, BorderLayout.SOUTH);
    track.setPreferredSize(new Dimension(760, 240));
    choices.setPreferredSize(new Dimension(760, 56));
    newGame.addActionListener(click -> call(game::newGame, this::showBoard));

    JFrame frame = new JFrame("Speeding Turtles");
    frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
    frame.setContentPane(content);
    frame.pack();
    frame.setLocationRelativeTo(null);
    frame.setVisible(true);
    call(game::newGame, this::showBoard);
  }

  private void showBoard(Referee.Board board) {
    track.fields = board.fields();
    track.repaint();
    if (board.isRaceOver()) call(this::givePoint, this::showResult);
    else call(game::newRound, this::showHand);
  }

  private void showHand(Referee.Player player) {
    status.setText(player.name() + ", play a card. Your turtle is " + player.turtle() + ".");
    for (Referee.Card card : player.cards()) {
      offer(card.toString(), () -> call(() -> game.makeMove(card), this::showBoard)).setBackground(
        colourOf(card.turtle())
      );
    }
  }

  private Map<Referee.Player, Integer> givePoint() {
    game.winGame();
    return game.getResult();
  }

  private void showResult(Map<Referee.Player, Integer> result) {
    status.setText("The race is over.");
    points.setText(
      result
        .keySet()
        .stream()
        .map(player -> player.name() + ": " + result.get(player))
        .collect(Collectors.joining(", "))
    );
  }

  /**
   * Asks the game on another thread, as the window would freeze while the event thread waited for the
   * network, and shows the answer back on the event thread. Nothing can be pressed in between, so the
   * game gets one call at a time.
   */
  private <T> void call(Supplier<T> question, Consumer<T> show) {
    status.setText("Waiting for the referee...");
    newGame.setEnabled(false);
    choices.removeAll();
    choices.repaint();
    new SwingWorker<T, Void>() {
      @Override
      protected T doInBackground() {
        return question.get();
      }

      @Override
      protected void done() {
        newGame.setEnabled(true);
        try {
          show.accept(get());
        } catch (ExecutionException | InterruptedException failure) {
          if (failure.getCause() instanceof Referee.RefereeException refused) {
            status.setText(refused.detail());
          } else {
            status.setText(failure.getMessage());
            failure.printStackTrace();
          }
          // Safe even if only the answer was lost: the service carries out a repeated call once.
          offer("Try again", () -> call(question, show));
        }
      }
    }.execute();
  }

  private JButton offer(String label, Runnable action) {
    JButton button = new JButton(label);
    button.addActionListener(click -> action.run());
    choices.add(button);
    choices.revalidate();
    return button;
  }

  private static Color colourOf(Referee.Turtle turtle) {
    return switch (turtle) {
      case YELLOW -> new Color(0xf5d547);
      case BLUE -> new Color(0x7db7f5);
      case RED -> new Color(0xf58a7d);
      case GREEN -> new Color(0x86d18a);
      case PURPLE -> new Color(0xc59df0);
    };
  }

  /** The fields side by side, each with its turtles from the bottom up. */
  @SuppressWarnings("serial") // It is never saved to a file.
  private static final class Track extends JPanel {

    private List<List<Referee.Turtle>> fields = List.of();

    @Override
    protected void paintComponent(Graphics graphics) {
      super.paintComponent(graphics);
      ((Graphics2D) graphics).setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
      int height = getHeight() / 6;
      for (int field = 0; field < fields.size(); field++) {
        int width = getWidth() / fields.size();
        int x = field * width;
        graphics.setColor(Color.WHITE);
        graphics.fillRect(x + 1, 0, width - 2, getHeight());
        label(
          graphics,
          field == 0 ? "Start" : field == fields.size() - 1 ? "Finish" : "" + field,
          x + width / 2,
          height / 2
        );
        int y = getHeight();
        for (Referee.Turtle turtle : fields.get(field)) {
          y -= height;
          graphics.setColor(colourOf(turtle));
          // On the start, turtles do not stand on each other.
          graphics.fillOval(x + 6, y, width - 12, field == 0 ? height - 8 : height);
          label(graphics, turtle.name(), x + width / 2, y + height / 2 - (field == 0 ? 4 : 0));
        }
      }
    }

    private static void label(Graphics graphics, String text, int middleX, int middleY) {
      graphics.setColor(Color.BLACK);
      graphics.drawString(text, middleX - graphics.getFontMetrics().stringWidth(text) / 2, middleY + 4);
    }
  }
}
