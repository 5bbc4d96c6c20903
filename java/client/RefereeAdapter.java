import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Puts the referee behind your own Game interface, so that a GUI sees only your own Board, Player,
 * Card and Turtle. Put this file beside Referee.java, with the same package line.
 *
 * <pre>
 * Game game = RefereeAdapter.adapt(referee.turtleGame(List.of("Alva", "Bartek")), Game.class);
 * </pre>
 *
 * Your types may be classes or records. Their attributes need the names that the handout gives them.
 */
public final class RefereeAdapter {

  private final Referee.Game game;
  /** Your Player may have no equals, so newRound and getResult must give the same object. */
  private final Map<Integer, Object> players = new HashMap<>();

  private RefereeAdapter(Referee.Game game) {
    this.game = game;
  }

  /** A type that does not fit is named by an IllegalArgumentException, at the first call that needs it. */
  public static <T> T adapt(Referee.Game game, Class<T> yourGame) {
    InvocationHandler handler = new RefereeAdapter(game)::answer;
    return yourGame.cast(Proxy.newProxyInstance(yourGame.getClassLoader(), new Class<?>[] { yourGame }, handler));
  }

  private Object answer(Object proxy, Method method, Object[] arguments) throws Throwable {
    Type wanted = method.getGenericReturnType();
    return switch (method.getName() + "/" + method.getParameterCount()) {
      case "newGame/0" -> convert(game.newGame(), wanted);
      case "newRound/0" -> convert(game.newRound(), wanted);
      case "makeMove/1" -> convert(game.makeMove(cardOf(arguments[0])), wanted);
      case "getResult/0" -> convert(game.getResult(), wanted);
      case "winGame/0" -> {
        if (wanted != void.class) throw misfit("winGame must be void");
        game.winGame();
        yield null;
      }
      case "equals/1" -> proxy == arguments[0];
      case "hashCode/0" -> hashCode();
      case "toString/0" -> game.toString();
      default -> {
        if (method.isDefault()) yield InvocationHandler.invokeDefault(proxy, method, arguments);
        throw new UnsupportedOperationException("The handout's Game has no such method: " + method);
      }
    };
  }

  private static Referee.Card cardOf(Object card) throws ReflectiveOperationException {
    Object turtle = attribute(card.getClass(), "turtle").get(card);
    Object move = attribute(card.getClass(), "move").get(card);
    if (turtle instanceof Enum<?> colour && move instanceof Integer steps) {
      return new Referee.Card(Referee.Turtle.valueOf(colour.name()), steps);
    }
    throw misfit("a card needs a turtle that is an enum, and a move that is an int");
  }

  /** One of the client's values, as a value of your type. */
  private Object convert(Object value, Type wanted) throws ReflectiveOperationException {
    if (value == null || wanted == void.class) return null;
    Class<?> type = classOf(wanted);
    Type[] elements = wanted instanceof ParameterizedType generic ? generic.getActualTypeArguments() : null;
    if (value instanceof List<?> list && elements != null && type.isAssignableFrom(ArrayList.class)) {
      List<Object> items = new ArrayList<>();
      for (Object item : list) items.add(convert(item, elements[0]));
      return items;
    }
    if (value instanceof Map<?, ?> map && elements != null && type.isAssignableFrom(LinkedHashMap.class)) {
      Map<Object, Object> points = new LinkedHashMap<>();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        // These players show no cards, so one that has been dealt some stays as it is.
        Object known = players.get(((Referee.Player) entry.getKey()).id());
        Object player = classOf(elements[0]).isInstance(known) ? known : convert(entry.getKey(), elements[0]);
        points.put(player, convert(entry.getValue(), elements[1]));
      }
      return points;
    }
    if (type.isInstance(value) || (type == int.class && value instanceof Integer)) return value;
    if (value instanceof Referee.Turtle turtle && type.isEnum()) {
      for (Object yours : type.getEnumConstants()) if (((Enum<?>) yours).name().equals(turtle.name())) return yours;
      throw misfit(type.getSimpleName() + " needs the constant " + turtle);
    }
    if (value instanceof Referee.Player player && isModel(type)) {
      players.put(player.id(), model(player, type, players.get(player.id())));
      return players.get(player.id());
    }
    if (value instanceof Record ours && isModel(type)) return model(ours, type, null);
    String ours = value instanceof List ? "List" : value instanceof Map ? "Map" : value.getClass().getSimpleName();
    throw misfit(wanted.getTypeName() + " cannot stand for the handout's " + ours);
  }

  /** Your Board, Player or Card. An earlier object is brought up to date, unless it is a record. */
  private Object model(Record ours, Class<?> type, Object earlier) throws ReflectiveOperationException {
    Map<Field, Object> values = new LinkedHashMap<>();
    for (RecordComponent component : ours.getClass().getRecordComponents()) {
      Field field = attribute(type, component.getName());
      if (field != null) values.put(field, convert(component.getAccessor().invoke(ours), field.getGenericType()));
    }
    if (type.isRecord()) return newRecord(type, values);
    Object yours = type.isInstance(earlier) ? earlier : newObject(type, values);
    for (Field field : values.keySet()) field.set(yours, values.get(field));
    return yours;
  }

  private static Object newRecord(Class<?> type, Map<Field, Object> values) throws ReflectiveOperationException {
    List<Field> fields = new ArrayList<>();
    for (RecordComponent component : type.getRecordComponents()) fields.add(type.getDeclaredField(component.getName()));
    Constructor<?> canonical = type.getDeclaredConstructor(
      fields
        .stream()
        .map(Field::getType)
        .toArray(Class<?>[]::new)
    );
    return call(
      canonical,
      fields
        .stream()
        .map(field -> values.getOrDefault(field, blank(field.getType())))
        .toArray()
    );
  }

  /** The shortest constructor only has to succeed, as the attributes are set afterwards. */
  private static Object newObject(Class<?> type, Map<Field, Object> values) {
    Constructor<?> shortest = Arrays.stream(type.getDeclaredConstructors())
      .min(Comparator.comparingInt(Constructor::getParameterCount))
      .orElseThrow();
    return call(
      shortest,
      Arrays.stream(shortest.getParameterTypes())
        .map(each -> argument(each, values))
        .toArray()
    );
  }

  private static Object argument(Class<?> type, Map<Field, Object> values) {
    boolean isNumber = type == int.class || type == Integer.class;
    for (Object value : values.values()) if (isNumber ? value instanceof Integer : type.isInstance(value)) return value;
    // As in new Board(8).
    for (Object value : values.values()) if (isNumber && value instanceof List<?> list) return list.size();
    return blank(type);
  }

  private static Object blank(Class<?> type) {
    return Array.get(Array.newInstance(type, 1), 0);
  }

  private static Object call(Constructor<?> constructor, Object[] arguments) {
    try {
      constructor.setAccessible(true);
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException failure) {
      String why =
        constructor + " failed with " + Arrays.toString(arguments) + ". Add a constructor with no parameters";
      throw new IllegalArgumentException(misfit(why).getMessage(), failure.getCause());
    }
  }

  /** Null for a missing name, which the handout's Player does not have. It calls the cards "card". */
  private static Field attribute(Class<?> type, String name) {
    List<String> names = name.equals("cards") ? List.of("card", "cards", "hand") : List.of(name);
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (!names.contains(field.getName()) || Modifier.isStatic(field.getModifiers())) continue;
        field.setAccessible(true);
        return field;
      }
    }
    if (name.equals("name")) return null;
    throw misfit(type.getSimpleName() + " needs an attribute named " + String.join(" or ", names));
  }

  /** Interfaces, arrays and primitives count as abstract. */
  private static boolean isModel(Class<?> type) {
    return !Modifier.isAbstract(type.getModifiers()) && !type.isEnum() && !type.getName().startsWith("java.");
  }

  private static Class<?> classOf(Type type) {
    if (type instanceof ParameterizedType generic) return classOf(generic.getRawType());
    if (type instanceof Class<?> plain) return plain;
    throw misfit(type.getTypeName() + " must be a plain class or a List");
  }

  private static IllegalArgumentException misfit(String why) {
    return new IllegalArgumentException("Your types differ from the handout's: " + why + ".");
  }
}
