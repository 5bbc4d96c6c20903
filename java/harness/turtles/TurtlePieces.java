package referee.harness.turtles;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Guard;
import referee.harness.jvm.Json;
import referee.harness.jvm.Results;
import referee.harness.reflect.Fault;
import referee.harness.reflect.Members;

/**
 * Reads a student's turtles, cards, players and board: by the handout's attribute names, or else by
 * their types.
 */
final class TurtlePieces {

  private static final List<String> COLOURS = List.of("YELLOW", "BLUE", "RED", "GREEN", "PURPLE");

  private TurtlePieces() {}

  /** `object` is the student's own, since their Card may have no equals. */
  record Card(Object object, String turtle, int move) {
    boolean looksLike(Card other) {
      return turtle.equals(other.turtle) && move == other.move;
    }

    Map<String, Object> toJson() {
      return Json.object("turtle", turtle, "move", move);
    }
  }

  /**
   * The colour of an enum constant, a text, or an object that has one of those; null if it is no
   * turtle.
   */
  static String colourOf(Object turtle) {
    if (turtle instanceof Enum<?> || turtle instanceof String) return plainColourOf(turtle);
    if (turtle == null || !Bundle.holds(turtle.getClass())) return null;
    return plainColourOf(attribute(turtle, "colour", value -> plainColourOf(value) != null));
  }

  private static String plainColourOf(Object value) {
    String name =
        value instanceof Enum<?> constant
            ? constant.name()
            : value instanceof String text ? text : "";
    if (COLOURS.contains(name.toUpperCase(Locale.ROOT))) return name.toUpperCase(Locale.ROOT);
    if (!(value instanceof Enum<?> constant)) return null;
    Enum<?>[] constants = constant.getDeclaringClass().getEnumConstants();
    if (constants.length != COLOURS.size()) return null;
    // A name of the student's own stands for the first of the handout's that is not in use.
    List<String> unused = new ArrayList<>(COLOURS);
    List<Enum<?>> renamed = new ArrayList<>();
    for (Enum<?> each : constants) {
      if (!unused.remove(each.name().toUpperCase(Locale.ROOT))) renamed.add(each);
    }
    String colour = unused.get(renamed.indexOf(constant));
    Results.note("The turtle " + name + " is called " + colour + " here.");
    return colour;
  }

  static Card cardOf(Object card) {
    String turtle = colourOf(attribute(card, "turtle", value -> colourOf(value) != null));
    if (turtle == null
        || !(attribute(card, "move", Number.class::isInstance) instanceof Number move)) {
      throw new Fault("A Card needs the attributes turtle, a Turtle, and move, an int.");
    }
    return new Card(card, turtle, move.intValue());
  }

  static List<Card> handOf(Object player, Class<?> cardType) {
    for (Field field : Members.fields(player.getClass())) {
      if (Members.isStatic(field) || !Members.classesIn(field.getGenericType()).contains(cardType))
        continue;
      List<Object> cards = Members.itemsOf(Guard.read(field, player));
      if (cards != null) return cards.stream().map(TurtlePieces::cardOf).toList();
    }
    throw new Fault("The Player that newRound returns must hold a list of cards.");
  }

  static String turtleOf(Object player) {
    String turtle =
        colourOf(
            attribute(
                player, "turtle", value -> !(value instanceof String) && colourOf(value) != null));
    if (turtle == null) throw new Fault("Each Player must have a turtle.");
    return turtle;
  }

  static int idOf(Object player) {
    if (attribute(player, "id", Number.class::isInstance) instanceof Number id)
      return id.intValue();
    return COLOURS.indexOf(turtleOf(player));
  }

  /** The turtles on each field; null if the object is no board. */
  static List<List<String>> fieldsOf(Object board) {
    if (board == null || !Bundle.holds(board.getClass())) return asFields(board);
    List<List<String>> fields =
        asFields(attribute(board, "fields", value -> asFields(value) != null));
    if (fields != null) return fields;
    Method getter =
        Members.firstThat(
            Members.methods(board.getClass()),
            method ->
                method.getParameterCount() == 0
                    && List.class.isAssignableFrom(method.getReturnType())
                    && asFields(Guard.call(method, board)) != null);
    return getter == null ? null : asFields(Guard.call(getter, board));
  }

  private static List<List<String>> asFields(Object value) {
    List<Object> items = Members.itemsOf(value);
    if (items == null || items.size() < 2) return null;
    List<List<String>> fields = new ArrayList<>();
    for (Object item : items) {
      List<Object> turtles =
          Members.itemsOf(
              Bundle.holds(item.getClass())
                  ? attribute(item, "turtles", inner -> Members.itemsOf(inner) != null)
                  : item);
      if (turtles == null) return null;
      List<String> colours = turtles.stream().map(TurtlePieces::colourOf).toList();
      if (colours.contains(null)) return null;
      fields.add(colours);
    }
    return fields;
  }

  /**
   * The value of the instance field of that name if it fits, or else of the first that fits; null
   * if none does.
   */
  static Object attribute(Object owner, String name, Predicate<Object> fits) {
    Object first = null;
    for (Field field : Members.fields(owner.getClass())) {
      if (Members.isStatic(field)) continue;
      Object value = Guard.read(field, owner);
      if (value == null || !fits.test(value)) continue;
      if (field.getName().equalsIgnoreCase(name)) return value;
      if (first == null) first = value;
    }
    return first;
  }
}
