import java.io.IOException;
import java.io.PrintStream;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Uses the client as a student would, and prints what it gets. Arguments: the address and what to
 * do.
 */
public class ClientCalls {

  private static final PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
  private static final List<String> NAMES = List.of("Åsa \"\\ 🐢", "Łukasz");

  public static void main(String[] args) {
    Referee referee = new Referee(args[0]);
    switch (args[1]) {
      case "turtles" -> turtles(referee);
      case "seed" -> seed(referee);
      case "dice" -> dice(referee);
      case "pig" -> pig(referee);
      case "seats" -> seats(referee);
      case "turtleSeats" -> turtleSeats(referee);
      case "bots" -> bots(referee);
      case "clock" -> clock(referee);
      case "refusals" -> refusals(referee);
      case "abandon" -> abandon(referee);
      case "goesDown" -> goesDown(args[0]);
      case "rollTwice" -> rollTwice(referee);
      default -> attempt(() -> referee.die(6));
    }
  }

  private static void turtles(Referee referee) {
    Referee.TurtleGame game = referee.turtleGame(NAMES, new Referee.Options().seed(7).fieldCount(5));
    for (int race = 0; race < 3; race++) {
      Referee.Board board = game.newGame();
      Referee.Player mover = null;
      while (!board.isRaceOver()) {
        mover = game.newRound();
        board = game.makeMove(mover.cards().get(0));
      }
      int before = game.getResult().get(mover);
      game.winGame();
      out.println(
        board.fields().size() + " fields, +" + (game.getResult().get(mover) - before) + ", " + (game.newRound() != null)
      );
    }
    game.getResult().forEach((player, points) -> out.println(player.name() + "=" + points));
    out.println(game.id());
  }

  private static void seed(Referee referee) {
    Referee.Die die = referee.die(1000, new Referee.Options().seed(Long.MIN_VALUE + 12345));
    Random random = new Random(Long.MIN_VALUE + 12345);
    out.println(die.value() + " of " + die.sides());
    for (int i = 0; i < 5; i++) out.println(die.roll() - (random.nextInt(1000) + 1));
  }

  private static void dice(Referee referee) {
    Referee.Options twoDice = new Referee.Options().dice(2).rolls(7, 1, 1, 2);
    Referee.DiceGame guessing = referee.diceGame("Bo", 2, 8, twoDice);
    out.println(guessing.guess(8) + " " + guessing.isOver());
    out.println(guessing.guess(2) + " " + guessing.isOver() + " " + guessing.score());
    Referee.Options tie = new Referee.Options().rolls(1, 6, 1, 1, 3, 4);
    Referee.MultiplayerDiceGame game = referee.multiplayerDiceGame(List.of("A", "B", "C"), 1, 2, 6, tie);
    out.println(game.takeTurn());
    out.println(game.getWinners());
  }

  private static void pig(Referee referee) {
    Referee.PigGame game = referee.pigGame(List.of("A", "B"), new Referee.Options().goal(10).rolls(4, 1, 6, 5));
    while (game.pot() < 10) out.println(game.roll() + " " + game.pot() + " " + game.currentPlayer().name());
    game.hold();
    out.println(game.getWinners() + " " + game.currentPlayer() + " " + game.isOver());
  }

  private static void seats(Referee referee) {
    Referee.PigGame host = referee.pigGame(List.of("A", "B"), new Referee.Options().seats().goal(6).rolls(4, 1, 6));
    Referee.PigGame first = referee.joinPigGame(host.id(), host.seatToken(0));
    Referee.PigGame second = referee.joinPigGame(host.id(), host.seatToken(1) + "\n");
    attempt(second::roll);
    attempt(() -> referee.joinPigGame(host.id(), null).roll());
    attempt(() -> first.seatToken(1));
    CompletableFuture<Boolean> turn = CompletableFuture.supplyAsync(() -> second.awaitTurn(1));
    first.roll();
    first.roll();
    out.println(turn.join() + " " + second.events().size() + " " + second.roll());
    referee.joinPigGame(host.id(), host.hostToken()).hold();
    out.println(first.awaitTurn(0) + " " + first.events().size() + " " + first.getWinners());

    Referee.Options three = new Referee.Options().seats().rolls(3);
    Referee.DiceGame guessing = referee.diceGame("A", 1, 6, three);
    out.println(referee.joinDiceGame(guessing.id(), guessing.seatToken(0)).guess(3));
    guessing.refresh();
    out.println(guessing.score());
    Referee.RemoteGame rounds = referee.multiplayerDiceGame(List.of("A"), 1, 1, 6, three);
    out.println(referee.joinMultiplayerDiceGame(rounds.id(), rounds.seatToken(0)).takeTurn());
  }

  private static void turtleSeats(Referee referee) {
    Referee.TurtleGame host = referee.turtleGame(NAMES, new Referee.Options().seats().fieldCount(5));
    host.newGame();
    CompletableFuture<Boolean> other = CompletableFuture.supplyAsync(() -> race(referee, host, 1));
    out.println(race(referee, host, 0) + " " + other.join());
    host.refresh();
    out.println(host.getResult().values().stream().sorted().toList());
  }

  private static boolean race(Referee referee, Referee.TurtleGame host, int seat) {
    Referee.TurtleGame game = referee.joinTurtleGame(host.id(), host.seatToken(seat));
    while (game.awaitTurn(seat)) game.makeMove(game.newRound().cards().get(0));
    game.winGame();
    return game.board().isRaceOver();
  }

  private static void bots(Referee referee) {
    Referee.PigGame game = referee.pigGame(List.of("A", "B"), new Referee.Options().seed(42).bot(1, "holdAt20"));
    out.println(game.roll());
    game.hold();
    out.println(game.events().get(1) + " " + game.currentPlayer().name());
    attempt(() -> referee.pigGame(NAMES, new Referee.Options().bot(1, "clever")));
    attempt(() -> referee.pigGame(NAMES, new Referee.Options().bot(2, "random")));
  }

  private static void clock(Referee referee) {
    Referee.PigGame game = referee.pigGame(NAMES, new Referee.Options().turnSeconds(600).clockStartsAtFirstMove());
    Referee.TurnClock clock = game.clock();
    out.println(clock.deadline().isPresent());
    clock.resume();
    out.println(clock.deadline().isPresent());
    clock.pause();
    out.println(clock.deadline().isPresent() + " " + game.events());
    attempt(() -> referee.pigGame(NAMES).clock().pause());

    Referee.Options hasty = new Referee.Options().seed(42).turnSeconds(1);
    Referee.PigGame late = referee.pigGame(List.of("A", "B"), hasty);
    Referee.PigGame watcher = referee.joinPigGame(late.id(), null);
    watcher.awaitTurn(1);
    watcher.clock().pause();
    attempt(late::roll);
    out.println(late.roll() > 0);
  }

  private static void refusals(Referee referee) {
    attempt(() -> referee.pigGame(NAMES).hold());
    attempt(() -> referee.die(1));
    Referee.Game game = referee.turtleGame(NAMES);
    attempt(game::newRound);
    game.newGame();
    attempt(game::winGame);
  }

  private static void abandon(Referee referee) {
    Referee.TurtleGame host = referee.turtleGame(NAMES, new Referee.Options().seats().turnSeconds(600));
    Referee.Board start = host.newGame();
    host.makeMove(host.newRound().cards().get(0));
    attempt(referee.joinTurtleGame(host.id(), host.seatToken(0))::newGame);
    // The game moves on behind the host's back.
    referee.joinTurtleGame(host.id(), host.hostToken()).newRound();
    out.println(host.newGame().equals(start) + " " + host.getResult().values() + " " + host.events().get(0));
  }

  /** Counts each call's tries, as the HTTP client asks for a proxy before every request. */
  private static void goesDown(String address) {
    AtomicInteger tries = new AtomicInteger();
    ProxySelector.setDefault(
      new ProxySelector() {
        @Override
        public List<Proxy> select(URI uri) {
          tries.incrementAndGet();
          return List.of(Proxy.NO_PROXY);
        }

        @Override
        public void connectFailed(URI uri, SocketAddress proxy, IOException failure) {}
      }
    );
    Referee.PigGame game = new Referee(address).pigGame(NAMES);
    for (Runnable call : List.<Runnable>of(game::roll, game::refresh, () -> game.awaitTurn(0))) {
      tries.set(0);
      attempt(call);
      out.println(tries);
    }
  }

  private static void rollTwice(Referee referee) {
    Referee.PigGame game = referee.pigGame(NAMES, new Referee.Options().rolls(2, 3, 4, 5, 6).label("retries"));
    for (int i = 0; i < 2; i++) attempt(() -> out.println(game.roll() + " " + game.pot()));
  }

  private static void attempt(Runnable call) {
    try {
      call.run();
    } catch (Referee.RefereeException refused) {
      out.println(refused.status() + " " + refused.code() + " " + refused.detail());
    } catch (IllegalStateException | IllegalArgumentException misuse) {
      out.println(misuse.getMessage());
    }
  }
}
