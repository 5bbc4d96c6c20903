import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient; // A module-info.java needs the line: requires java.net.http;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A client for the tabletop-referee service. It needs Java 17 and nothing else: put this file
 * beside your classes, and give it their package line if they have one.
 *
 * <pre>
 * Referee referee = new Referee("http://localhost:3000");
 * Referee.Game game = referee.turtleGame(List.of("Alva", "Bartek"));
 * game.newGame();
 * Referee.Player player = game.newRound();
 * Referee.Board board = game.makeMove(player.cards().get(0));
 * </pre>
 *
 * A call that the service refuses, or that cannot connect, throws a {@link RefereeException}. One
 * whose answer is lost is sent again, and is still carried out only once. Use each game from one
 * thread at a time, and in a GUI not from the event thread, as a call waits for the network.
 */
public final class Referee {

  private static final int ATTEMPTS = 5;
  private static final long FIRST_PAUSE_MILLIS = 250;
  private static final long LONGEST_PAUSE_MILLIS = 10_000;
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(3);
  private static final Duration TIMEOUT = Duration.ofSeconds(15);
  private static final int LONG_POLL_SECONDS = 10;
  private static final List<Integer> PASSING_TROUBLE = List.of(429, 502, 503, 504);

  private final HttpClient http = HttpClient.newBuilder()
    .version(HttpClient.Version.HTTP_1_1)
    .connectTimeout(CONNECT_TIMEOUT)
    .build();
  private final String address;

  /** The address is that of the service, such as "http://localhost:3000". */
  public Referee(String address) {
    this.address = address.strip().replaceAll("(/v1)?/*$", "");
    if (!this.address.matches("https?://[^\\s/]+\\S*")) {
      throw new IllegalArgumentException("The address must look like http://localhost:3000, not " + address);
    }
  }

  /** A game of Speeding Turtles for 2 to 5 players. It begins when you call newGame. */
  public TurtleGame turtleGame(List<String> names) {
    return turtleGame(names, new Options());
  }

  public TurtleGame turtleGame(List<String> names, Options options) {
    return new TurtleGame(this, options.with(names, Map.of()));
  }

  public Die die(int sides) {
    return die(sides, new Options());
  }

  public Die die(int sides, Options options) {
    return new Die(this, options.with(Map.of("sides", sides)));
  }

  public DiceGame diceGame(String name, int rounds, int sides) {
    return diceGame(name, rounds, sides, new Options());
  }

  public DiceGame diceGame(String name, int rounds, int sides, Options options) {
    return new DiceGame(this, options.with(Map.of("player", Map.of("name", name), "rounds", rounds, "sides", sides)));
  }

  public MultiplayerDiceGame multiplayerDiceGame(List<String> names, int rounds, int dice, int sides) {
    return multiplayerDiceGame(names, rounds, dice, sides, new Options());
  }

  public MultiplayerDiceGame multiplayerDiceGame(List<String> names, int rounds, int dice, int sides, Options options) {
    Map<String, Object> settings = Map.of("rounds", rounds, "dice", dice, "sides", sides);
    return new MultiplayerDiceGame(this, options.with(names, settings));
  }

  public PigGame pigGame(List<String> names) {
    return pigGame(names, new Options());
  }

  public PigGame pigGame(List<String> names, Options options) {
    return new PigGame(this, options.with(names, Map.of()));
  }

  /** A game that another program has made. The token is your seat's, or null in an open game. */
  public TurtleGame joinTurtleGame(String id, String token) {
    return new TurtleGame(this, id, token);
  }

  public DiceGame joinDiceGame(String id, String token) {
    return new DiceGame(this, id, token);
  }

  public MultiplayerDiceGame joinMultiplayerDiceGame(String id, String token) {
    return new MultiplayerDiceGame(this, id, token);
  }

  public PigGame joinPigGame(String id, String token) {
    return new PigGame(this, id, token);
  }

  /**
   * Settings that a game can do without, such as {@code new
   * Referee.Options().seed(42).label("group-7")}.
   */
  public static final class Options {

    private final Map<String, Object> settings = new LinkedHashMap<>();
    private final Map<Integer, String> bots = new LinkedHashMap<>();

    /** Rolls and shuffles as {@code new java.util.Random(seed)} does. */
    public Options seed(long seed) {
      // Random reads only the low 48 bits, and JSON cannot carry every long.
      return set("seed", seed & ((1L << 48) - 1));
    }

    /** What the dice will show, in order. */
    public Options rolls(int... rolls) {
      return set("rolls", Arrays.stream(rolls).boxed().toList());
    }

    /** Lets the teacher find the game. */
    public Options label(String label) {
      return set("label", label);
    }

    /** DiceGame: how many dice, of which the player guesses the sum. */
    public Options dice(int dice) {
      return set("dice", dice);
    }

    /** Pig: the score that wins, instead of 100. */
    public Options goal(int goal) {
      return set("goal", goal);
    }

    /** Turtles: the number of fields, instead of 8. */
    public Options fieldCount(int fieldCount) {
      return set("fieldCount", fieldCount);
    }

    /** Turtles: who gets a race's point, "lastMover" or "turtleOwner". */
    public Options pointTo(String rule) {
      return set("pointTo", rule);
    }

    /** Gives each player a token, with which a program of their own can join the game. */
    public Options seats() {
      return set("access", "seats");
    }

    /** Turtles and Pig: the service plays this seat, as the bot of that name. */
    public Options bot(int playerId, String bot) {
      bots.put(playerId, bot);
      return this;
    }

    /** Turtles and Pig: a bot finishes any turn that takes longer. */
    public Options turnSeconds(int seconds) {
      return set("turnSeconds", seconds);
    }

    /** Lets the clock wait for a first move, while the players join. */
    public Options clockStartsAtFirstMove() {
      return set("clockStarts", "firstMove");
    }

    private Options set(String name, Object value) {
      settings.put(name, value);
      return this;
    }

    private Map<String, Object> with(Map<String, Object> required) {
      return with(List.of(), required);
    }

    private Map<String, Object> with(List<String> names, Map<String, Object> required) {
      List<Map<String, String>> players = new ArrayList<>();
      for (String name : names) players.add(Map.of("name", name));
      bots.forEach((id, bot) -> {
        if (id < 0 || id >= names.size()) throw new IllegalArgumentException("There is no seat " + id + " for a bot.");
        players.set(id, Map.of("name", names.get(id), "bot", bot));
      });
      Map<String, Object> all = new LinkedHashMap<>(settings);
      all.putAll(required);
      if (!players.isEmpty()) all.put("players", players);
      return all;
    }
  }

  /** The service refused a call, or could not be reached. */
  public static final class RefereeException extends RuntimeException {

    private static final long serialVersionUID = 1L;

    private final int status;
    private final String code;
    private final String detail;

    private RefereeException(int status, String code, String detail, Throwable cause) {
      super(code + ": " + detail, cause);
      this.status = status;
      this.code = code;
      this.detail = detail;
    }

    /** The HTTP status, or 0 if no answer came. */
    public int status() {
      return status;
    }

    /** For programs, such as "card-not-in-hand". */
    public String code() {
      return code;
    }

    /** For people: what was wrong. */
    public String detail() {
      return detail;
    }
  }

  /** What all the games have. */
  public abstract static class RemoteGame {

    private static final List<String> ACTIONS_OF_A_TURN = List.of("newRound", "makeMove", "roll");

    private final Referee referee;
    private final String collection;
    private Json view;
    private List<Json> events = List.of();
    private int lastSeq;
    private String token;
    private List<String> seatTokens = List.of();
    private String unansweredRequest;
    private String key;

    private RemoteGame(Referee referee, String collection) {
      this.referee = referee;
      this.collection = "/v1/" + collection;
    }

    /** The game's id on the service. */
    public String id() {
      return view().get("id").text();
    }

    /** What the last action caused, or what happened during awaitTurn, in sentences. */
    public List<String> events() {
      view();
      return events
        .stream()
        .map(event -> event.get("text").text())
        .toList();
    }

    /** What to give that player, in a game that you made with seats(). */
    public String seatToken(int playerId) {
      requireTokens();
      return seatTokens.get(playerId);
    }

    /** Lets another program act for everyone, as this one may. */
    public String hostToken() {
      requireTokens();
      return token;
    }

    /** Reads the game again, which other programs or the clock may have changed. */
    public void refresh() {
      view = referee.get(collection + "/" + id(), token, WhenDown.FAIL);
    }

    final boolean exists() {
      return view != null;
    }

    final Json view() {
      if (!exists()) throw new IllegalStateException("Call newGame() first.");
      return view;
    }

    final void create(Map<String, Object> settings) {
      view = post(collection, settings);
      Json tokens = view.get("tokens");
      if (tokens.isPresent()) token = tokens.get("host").text();
      seatTokens = tokens.get("seats").map(Json::text);
    }

    final void join(String id, String token) {
      if (!id.strip().matches("\\w+")) throw new IllegalArgumentException("Not a game's id: " + id);
      this.token = token == null ? null : token.strip();
      view = referee.get(collection + "/" + id.strip(), this.token, WhenDown.FAIL);
    }

    final Json act(String action, Map<String, Object> body) {
      Map<String, Object> request = new LinkedHashMap<>(body);
      // Once a turn has run out, a program with all the seats would move for the next player.
      boolean hasAllSeats = token == null || !seatTokens.isEmpty();
      boolean mayBeLate = hasAllSeats && view().get("turnSeconds").isPresent() && !action.equals("races");
      if (mayBeLate) request.put("expectedVersion", view.get("version").number());
      try {
        view = post(collection + "/" + id() + "/" + action, request);
        return view;
      } catch (RefereeException refused) {
        if (refused.code().equals("stale-version")) refresh();
        throw refused;
      }
    }

    final void switchClock(String action) {
      post("/v1/games/" + id() + "/clock/" + action, Map.of());
      refresh();
    }

    final boolean waitFor(int playerId) {
      List<Json> heard = new ArrayList<>();
      while (true) {
        view = referee.get(collection + "/" + id(), token, WhenDown.RETRY);
        List<String> legal = view.get("legalActions").map(Json::text);
        boolean isOver = Collections.disjoint(legal, ACTIONS_OF_A_TURN);
        boolean isDone = isOver || view.get("currentPlayerId").number() == playerId;
        String query = "?after=" + lastSeq + "&wait=" + (isDone ? 0 : LONG_POLL_SECONDS);
        hear(referee.get("/v1/games/" + id() + "/events" + query, token, WhenDown.RETRY));
        heard.addAll(events);
        if (isDone) {
          events = heard;
          return !isOver;
        }
      }
    }

    /** Every die that the last action rolled, a list for each player who rolled. */
    final List<List<Integer>> rolls() {
      return events
        .stream()
        .map(event -> event.get("rolls").map(Json::number))
        .filter(dice -> !dice.isEmpty())
        .toList();
    }

    private Json post(String path, Map<String, Object> body) {
      String json = Json.write(body);
      // A call that got no answer may have been carried out, so the caller's own next try keeps its
      // key.
      if (!(path + json).equals(unansweredRequest)) key = UUID.randomUUID().toString();
      unansweredRequest = path + json;
      Json answer = referee.post(path, token, json, key);
      unansweredRequest = null;
      hear(answer);
      return answer;
    }

    private void hear(Json answer) {
      events = answer.get("events").map(event -> event);
      for (Json event : events) lastSeq = event.get("seq").number();
    }

    private void requireTokens() {
      view();
      if (seatTokens.isEmpty()) throw new IllegalStateException(
        "Only the maker of a game with seats() has its tokens."
      );
    }
  }

  /** The turn clock of a game that was made with turnSeconds. */
  public static final class TurnClock {

    private final RemoteGame game;

    private TurnClock(RemoteGame game) {
      this.game = game;
    }

    /** When a bot takes over the turn. Empty while the clock stands still, or nobody is on turn. */
    public Optional<Instant> deadline() {
      Json deadline = game.view().get("deadline");
      return deadline.isPresent() ? Optional.of(Instant.parse(deadline.text())) : Optional.empty();
    }

    /** For the host. Play may go on, untimed. */
    public void pause() {
      game.switchClock("pause");
    }

    /** For the host. This also starts a clock that waits for the first move. */
    public void resume() {
      game.switchClock("resume");
    }
  }

  public enum Turtle {
    YELLOW,
    BLUE,
    RED,
    GREEN,
    PURPLE,
  }

  /** The move is -2, -1, 1 or 2. */
  public record Card(Turtle turtle, int move) {
    @Override
    public String toString() {
      return turtle + (move > 0 ? " +" : " ") + move;
    }
  }

  /**
   * A player stays equal to itself when its cards change, so it can be looked up in getResult().
   */
  public record Player(int id, String name, Turtle turtle, List<Card> cards) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Player player && player.id == id && player.name.equals(name);
    }

    @Override
    public int hashCode() {
      return id;
    }
  }

  /** The fields from start to finish, each with its turtles from the bottom up. */
  public record Board(List<List<Turtle>> fields) {
    /** Whether a turtle has reached the finish, so that it is time for winGame. */
    public boolean isRaceOver() {
      return !fields.get(fields.size() - 1).isEmpty();
    }
  }

  /** The game as the Speeding Turtles handout describes it. */
  public interface Game {
    /** Starts a race, at any time. Points add up, but a race that winGame has not ended gives none. */
    Board newGame();

    /** Opens the next player's turn, and draws a card for them if they hold fewer than five. */
    Player newRound();

    /** Plays a card from the hand of the player whose turn is open. */
    Board makeMove(Card card);

    /** Gives the point, once a turtle has reached the finish. */
    void winGame();

    /** Every player with their points. These players show no cards. */
    Map<Player, Integer> getResult();
  }

  public static final class TurtleGame extends RemoteGame implements Game {

    private final Map<String, Object> settings;
    private Player lastPlayer;

    private TurtleGame(Referee referee, Map<String, Object> settings) {
      super(referee, "turtle-games");
      this.settings = settings;
    }

    private TurtleGame(Referee referee, String id, String token) {
      this(referee, Map.of());
      join(id, token);
    }

    @Override
    public Board newGame() {
      if (exists()) act("races", Map.of("abandon", true));
      else create(settings);
      return board();
    }

    @Override
    public Player newRound() {
      Json player = act("rounds", Map.of()).get("player");
      // Once the race is scored it is nobody's turn, but a GUI may still ask.
      if (player.isPresent()) lastPlayer = player(player);
      return lastPlayer;
    }

    @Override
    public Board makeMove(Card card) {
      act("moves", Map.of("card", Map.of("turtle", card.turtle().name(), "move", card.move())));
      return board();
    }

    @Override
    public void winGame() {
      act("win", Map.of());
    }

    @Override
    public Map<Player, Integer> getResult() {
      Map<Player, Integer> result = new LinkedHashMap<>();
      for (Json player : view()
        .get("players")
        .map(each -> each)) {
        result.put(player(player), player.get("score").number());
      }
      return result;
    }

    /** Waits until it is that player's turn. False if the race has ended instead. */
    public boolean awaitTurn(int playerId) {
      return waitFor(playerId);
    }

    public TurnClock clock() {
      return new TurnClock(this);
    }

    public Board board() {
      return new Board(
        view()
          .get("board")
          .get("fields")
          .map(field -> field.map(TurtleGame::turtle))
      );
    }

    private static Player player(Json player) {
      List<Card> cards = player
        .get("cards")
        .map(card -> new Card(turtle(card.get("turtle")), card.get("move").number()));
      return new Player(player.get("id").number(), player.get("name").text(), turtle(player.get("turtle")), cards);
    }

    private static Turtle turtle(Json name) {
      return Turtle.valueOf(name.text());
    }
  }

  public static final class Die extends RemoteGame {

    private Die(Referee referee, Map<String, Object> settings) {
      super(referee, "dice");
      create(settings);
    }

    /** Returns the new value. */
    public int roll() {
      act("rolls", Map.of());
      return value();
    }

    /** 0 before the first roll. */
    public int value() {
      Json value = view().get("value");
      return value.isPresent() ? value.number() : 0;
    }

    public int sides() {
      return view().get("sides").number();
    }
  }

  /** A player of one of the dice games, with the score as it was when you asked. */
  public record DicePlayer(int id, String name, int score) {}

  /** What the three dice games have. */
  public abstract static class RemoteDiceGame extends RemoteGame {

    private RemoteDiceGame(Referee referee, String collection, Map<String, Object> settings) {
      super(referee, collection);
      create(settings);
    }

    private RemoteDiceGame(Referee referee, String collection, String id, String token) {
      super(referee, collection);
      join(id, token);
    }

    public List<DicePlayer> players() {
      return view()
        .get("players")
        .map(player ->
          new DicePlayer(player.get("id").number(), player.get("name").text(), player.get("score").number())
        );
    }

    /** Empty until the game is over. A DiceGame has a score but no winner. */
    public List<DicePlayer> getWinners() {
      return view()
        .get("winnerIds")
        .map(id -> players().get(id.number()));
    }

    public boolean isOver() {
      return view().get("status").text().equals("finished");
    }
  }

  public static final class DiceGame extends RemoteDiceGame {

    private DiceGame(Referee referee, Map<String, Object> settings) {
      super(referee, "dice-games", settings);
    }

    private DiceGame(Referee referee, String id, String token) {
      super(referee, "dice-games", id, token);
    }

    /** Plays a round, and returns what the die showed, or the sum of the dice. */
    public int guess(int guess) {
      act("guesses", Map.of("guess", guess));
      return rolls().get(0).stream().mapToInt(Integer::intValue).sum();
    }

    public int score() {
      return players().get(0).score();
    }
  }

  public static final class MultiplayerDiceGame extends RemoteDiceGame {

    private MultiplayerDiceGame(Referee referee, Map<String, Object> settings) {
      super(referee, "multiplayer-dice-games", settings);
    }

    private MultiplayerDiceGame(Referee referee, String id, String token) {
      super(referee, "multiplayer-dice-games", id, token);
    }

    /** Plays a whole round, and returns what each player's dice showed. */
    public List<List<Integer>> takeTurn() {
      act("turns", Map.of());
      return rolls();
    }
  }

  public static final class PigGame extends RemoteDiceGame {

    private PigGame(Referee referee, Map<String, Object> settings) {
      super(referee, "pig-games", settings);
    }

    private PigGame(Referee referee, String id, String token) {
      super(referee, "pig-games", id, token);
    }

    /** Returns what the die showed. A 1 empties the pot and passes the turn. */
    public int roll() {
      act("roll", Map.of());
      return rolls().get(0).get(0);
    }

    /** Banks the pot and passes the turn. */
    public void hold() {
      act("hold", Map.of());
    }

    /** Waits until it is that player's turn. False if the game has ended instead. */
    public boolean awaitTurn(int playerId) {
      return waitFor(playerId);
    }

    public TurnClock clock() {
      return new TurnClock(this);
    }

    public int pot() {
      return view().get("pot").number();
    }

    /** Null once the game is over. */
    public DicePlayer currentPlayer() {
      Json id = view().get("currentPlayerId");
      return id.isPresent() ? players().get(id.number()) : null;
    }
  }

  /** What to do if no connection can be made. Only a caller who means to wait sits out a restart. */
  private enum WhenDown {
    FAIL,
    RETRY,
  }

  private Json get(String path, String token, WhenDown whenDown) {
    return send(requestTo(path, token).build(), whenDown);
  }

  /**
   * Every attempt carries the same key, by which the service knows a repeat and answers it without
   * acting.
   */
  private Json post(String path, String token, String json, String key) {
    return send(
      requestTo(path, token)
        .header("Content-Type", "application/json")
        .header("Idempotency-Key", key)
        .POST(HttpRequest.BodyPublishers.ofString(json))
        .build(),
      WhenDown.FAIL
    );
  }

  private HttpRequest.Builder requestTo(String path, String token) {
    HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(address + path)).timeout(TIMEOUT);
    return token == null ? request : request.header("Authorization", "Bearer " + token);
  }

  private Json send(HttpRequest request, WhenDown whenDown) {
    try {
      for (int attempt = 1; ; attempt++) {
        long pause = FIRST_PAUSE_MILLIS << (attempt - 1);
        try {
          HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
          if (attempt == ATTEMPTS || !PASSING_TROUBLE.contains(response.statusCode())) return answerOf(response);
          String seconds = response.headers().firstValue("Retry-After").orElse("");
          if (seconds.matches("\\d{1,6}")) pause = Long.parseLong(seconds) * 1000;
        } catch (IOException lost) {
          boolean isDown = lost instanceof ConnectException || lost instanceof HttpConnectTimeoutException;
          if (attempt == ATTEMPTS || (isDown && whenDown == WhenDown.FAIL)) {
            String detail = "No answer from " + address + ". Is the service running there?";
            if (!isDown) detail += " (" + lost + ")";
            throw new RefereeException(0, "unreachable", detail, lost);
          }
        }
        Thread.sleep(Math.min(pause, LONGEST_PAUSE_MILLIS));
      }
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
      throw new RefereeException(0, "interrupted", "The thread was interrupted while it waited.", interruption);
    }
  }

  private Json answerOf(HttpResponse<String> response) {
    int status = response.statusCode();
    Json answer = Json.parse(response.body());
    if (status / 100 == 2 && answer.get("events").isPresent()) return answer;
    if (answer.get("code").isPresent() && answer.get("detail").isPresent()) {
      throw new RefereeException(status, answer.get("code").text(), answer.get("detail").text(), null);
    }
    String detail = address + " answered with status " + status + ", but not as the referee does. Check the address.";
    throw new RefereeException(status, "unexpected-answer", detail, null);
  }

  /**
   * A Map, List, String, Double, Boolean or null. What is absent reads as null, and null as an
   * empty list.
   */
  private record Json(Object value) {
    /** Text that is not JSON reads as null. */
    static Json parse(String text) {
      try {
        return new Json(new JsonReader(text).value());
      } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
        return new Json(null);
      }
    }

    static String write(Object value) {
      if (value instanceof Map<?, ?> map) {
        return map
          .entrySet()
          .stream()
          .map(entry -> write(entry.getKey()) + ":" + write(entry.getValue()))
          .collect(Collectors.joining(",", "{", "}"));
      }
      if (value instanceof List<?> list) return list
        .stream()
        .map(Json::write)
        .collect(Collectors.joining(",", "[", "]"));
      if (!(value instanceof String text)) return String.valueOf(value);
      return text
        .chars()
        .mapToObj(c ->
          c < ' ' || c > '~' || c == '"' || c == '\\' ? String.format("\\u%04x", c) : Character.toString(c)
        )
        .collect(Collectors.joining("", "\"", "\""));
    }

    Json get(String name) {
      return new Json(value instanceof Map<?, ?> map ? map.get(name) : null);
    }

    boolean isPresent() {
      return value != null;
    }

    String text() {
      return String.valueOf(value);
    }

    int number() {
      double number = (Double) value;
      return Math.toIntExact((long) number);
    }

    <T> List<T> map(Function<Json, T> convert) {
      return value instanceof List<?> items ? items.stream().map(Json::new).map(convert).toList() : List.of();
    }
  }

  private static final class JsonReader {

    private final String text;
    private int position;

    JsonReader(String text) {
      this.text = text;
    }

    Object value() {
      if (skip('{')) return object();
      if (skip('[')) return array();
      if (skip('"')) return string();
      int start = position;
      while (position < text.length() && ",]} \t\r\n".indexOf(text.charAt(position)) < 0) position++;
      String word = text.substring(start, position);
      if (word.equals("null")) return null;
      if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
      return Double.valueOf(word);
    }

    private Map<String, Object> object() {
      Map<String, Object> members = new LinkedHashMap<>();
      while (!skip('}')) {
        if (!members.isEmpty()) expect(',');
        expect('"');
        String name = string();
        expect(':');
        members.put(name, value());
      }
      return members;
    }

    private List<Object> array() {
      List<Object> items = new ArrayList<>();
      while (!skip(']')) {
        if (!items.isEmpty()) expect(',');
        items.add(value());
      }
      return items;
    }

    private String string() {
      StringBuilder out = new StringBuilder();
      for (char c = text.charAt(position++); c != '"'; c = text.charAt(position++)) {
        out.append(c == '\\' ? escaped() : c);
      }
      return out.toString();
    }

    private char escaped() {
      char letter = text.charAt(position++);
      if (letter != 'u') return "\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(letter));
      position += 4;
      return (char) Integer.parseInt(text.substring(position - 4, position), 16);
    }

    private boolean skip(char mark) {
      while (Character.isWhitespace(text.charAt(position))) position++;
      if (text.charAt(position) != mark) return false;
      position++;
      return true;
    }

    private void expect(char mark) {
      if (!skip(mark)) throw new IllegalArgumentException("Expected " + mark + " at " + position);
    }
  }
}
