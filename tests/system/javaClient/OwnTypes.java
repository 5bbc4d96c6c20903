import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Plays through interfaces and models as groups write them. Arguments: the address and what to do. */
public final class OwnTypes {

  private OwnTypes() {}

  /** Not in the client's order. */
  enum Turtle {
    BLUE,
    GREEN,
    PURPLE,
    RED,
    YELLOW,
  }

  /** Private attributes, constructors that check their arguments, and no equals. */
  static final class Classes {

    interface Game {
      Board newGame();
      Player newRound();
      Board makeMove(Card card);
      HashMap<Player, Integer> getResult();
      void winGame();
      int getWinnerId();

      default Board playFirstCard(Player player) {
        return makeMove(player.card.remove(0));
      }
    }

    static final class Board {

      private final ArrayList<List<Turtle>> fields = new ArrayList<>();

      Board(int size) {
        for (int i = 0; i < size; i++) fields.add(new ArrayList<>());
        fields.get(0).addAll(List.of(Turtle.values()));
      }
    }

    static final class Player {

      private static int nextId = 100;
      private final Integer id = nextId++;
      private final List<Card> card = new ArrayList<>();
      private Turtle turtle;
    }

    static final class Card {

      private final Turtle turtle;
      private final int move;

      Card(int move, Turtle turtle) {
        if (move == 0 || turtle == null) throw new IllegalArgumentException("No such card");
        this.move = move;
        this.turtle = turtle;
      }
    }
  }

  static final class Records {

    interface Game {
      Board newGame();
      Player newRound();
      Board makeMove(Card card);
      Map<Player, Integer> getResult();
      void winGame();
    }

    record Board(List<List<Turtle>> fields) {}

    record Player(String name, Turtle turtle, List<Card> cards, int id, int wins) {}

    record Card(Integer move, Turtle turtle) {}
  }

  static final class Misfits {

    enum Colour {
      YELLOW,
      BLUE,
      RED,
      GREEN,
      VIOLET,
    }

    record Renamed(List<List<Turtle>> squares) {}

    record Recoloured(List<List<Colour>> fields) {}

    record Flat(List<String> fields) {}

    static final class Fussy {

      List<List<Turtle>> fields;

      Fussy(String title) {
        if (title == null) throw new IllegalArgumentException("No title");
      }
    }

    interface A {
      Renamed newGame();
    }

    interface B {
      Recoloured newGame();
    }

    interface C {
      Flat newGame();
    }

    interface D {
      Fussy newGame();
    }
  }

  public static void main(String[] args) {
    Referee referee = new Referee(args[0]);
    Supplier<Referee.Game> games = () ->
      referee.turtleGame(List.of("Alva", "Bartek"), new Referee.Options().seed(7).fieldCount(5));
    switch (args[1]) {
      case "client" -> client(games.get());
      case "classes" -> classes(RefereeAdapter.adapt(games.get(), Classes.Game.class));
      case "records" -> records(RefereeAdapter.adapt(games.get(), Records.Game.class));
      default -> misfits(games.get());
    }
  }

  private static void client(Referee.Game game) {
    Referee.Board board = game.newGame();
    Referee.Player player = null;
    while (!board.isRaceOver()) {
      player = game.newRound();
      board = game.makeMove(player.cards().get(0));
      System.out.println(player.id() + " " + player.turtle() + " " + board.fields());
    }
    game.winGame();
    System.out.println(game.getResult().get(player) + " of " + game.getResult().size());
  }

  private static void classes(Classes.Game game) {
    Classes.Board board = game.newGame();
    Classes.Player player = null;
    while (board.fields.get(4).isEmpty()) {
      player = game.newRound();
      board = game.playFirstCard(player);
      System.out.println(player.id + " " + player.turtle + " " + board.fields);
    }
    game.winGame();
    System.out.println(game.getResult().get(player) + " of " + game.getResult().size());
  }

  private static void records(Records.Game game) {
    Records.Board board = game.newGame();
    Records.Player player = null;
    while (board.fields().get(4).isEmpty()) {
      player = game.newRound();
      board = game.makeMove(player.cards().get(0));
      System.out.println(player.id() + " " + player.turtle() + " " + board.fields());
    }
    game.winGame();
    System.out.println(game.getResult().get(player) + " of " + game.getResult().size());
  }

  private static void misfits(Referee.Game game) {
    attempt(RefereeAdapter.adapt(game, Misfits.A.class)::newGame);
    attempt(RefereeAdapter.adapt(game, Misfits.B.class)::newGame);
    attempt(RefereeAdapter.adapt(game, Misfits.C.class)::newGame);
    attempt(RefereeAdapter.adapt(game, Misfits.D.class)::newGame);
    attempt(RefereeAdapter.adapt(game, Classes.Game.class)::getWinnerId);
    attempt(RefereeAdapter.adapt(game, Classes.Game.class)::winGame);
  }

  private static void attempt(Runnable call) {
    try {
      call.run();
    } catch (RuntimeException failure) {
      System.out.println(failure.getClass().getSimpleName() + ": " + failure.getMessage());
    }
  }
}
