package referee.harness.turtles;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Calls;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Lists;
import referee.harness.reflect.Members;
import referee.harness.reflect.Reading;
import referee.harness.reflect.StudentClass;

/** Reads a student's turtles, cards and players: by the handout's names, or else by type. */
final class TurtlePieces {

  static final List<String> COLOURS = List.of("YELLOW", "BLUE", "RED", "GREEN", "PURPLE");

  /** From a turtle's name of the student's own to the handout's colour that it stands for. */
  final Map<String, String> aliases = new LinkedHashMap<>();

  /** The variable with a player's id: empty if there is none, and null while that is not known. */
  private String idName;

  /** `object` and `turtle` are the student's own, since their classes may have no equals. */
  record Card(Object object, Object turtle, String colour, int move) {
    /** A record has tens of thousands of cards, so each is one number. */
    int code() {
      return move * COLOURS.size() + COLOURS.indexOf(colour);
    }
  }

  /** Of an enum constant, a text, or an object that has one of those; null if it is no turtle. */
  String colourOf(Object turtle) {
    if (turtle instanceof Enum<?> || !isStudents(turtle)) return plainColourOf(turtle);
    return plainColourOf(attribute(turtle, "colour", value -> plainColourOf(value) != null));
  }

  private String plainColourOf(Object value) {
    if (!(value instanceof Enum<?> || value instanceof String)) return null;
    String name = value instanceof Enum<?> constant ? constant.name() : (String) value;
    if (COLOURS.contains(name.toUpperCase(Locale.ROOT))) return name.toUpperCase(Locale.ROOT);
    if (!(value instanceof Enum<?> constant)) return null;
    if (aliases.containsKey(name)) return aliases.get(name);
    Enum<?>[] constants = constant.getDeclaringClass().getEnumConstants();
    if (constants.length != COLOURS.size()) return null;
    // A name of the student's own stands for the first of the handout's that is not in use.
    List<String> unused = new ArrayList<>(COLOURS);
    List<String> renamed = new ArrayList<>();
    for (Enum<?> each : constants) {
      if (!unused.remove(each.name().toUpperCase(Locale.ROOT))) renamed.add(each.name());
    }
    for (int i = 0; i < renamed.size(); i++) aliases.put(renamed.get(i), unused.get(i));
    return aliases.get(name);
  }

  /** `container` is null if the student's program has yet to make it. */
  List<Card> cardsIn(Object container) {
    return Lists.map(container == null ? List.of() : Lists.itemsOf(container), card -> {
      Object turtle = attribute(card, "turtle", value -> colourOf(value) != null);
      Number move = (Number) attribute(card, "move", Number.class::isInstance);
      if (turtle == null || move == null) throw new Absent("turtles.needsCardAttributes");
      return new Card(card, turtle, colourOf(turtle), move.intValue());
    });
  }

  /** Null if the player has none. */
  String turtleOf(Object player) {
    Predicate<Object> isTurtle = value -> !(value instanceof String) && colourOf(value) != null;
    return colourOf(attribute(player, "turtle", isTurtle));
  }

  /** The id is a number that tells the players apart, which a score at the start does not. */
  void learnIds(List<Object> players) {
    if (idName != null || players.size() < 2) return;
    idName = "";
    for (Reading reading : StudentClass.of(players.get(0).getClass()).readings) {
      if (reading.isGetter() || Members.isStatic(reading.member)) continue;
      Set<Integer> numbers = Set.copyOf(Lists.map(players, reading::of));
      String name = reading.member.getName();
      boolean isBetter = idName.isEmpty() || name.equalsIgnoreCase("id");
      if (isBetter && numbers.size() == players.size()) idName = name;
    }
  }

  /** A player without an id goes by its turtle. */
  int idOf(Object player) {
    String name = idName == null ? "id" : idName;
    Object id = name.isEmpty() ? null : attribute(player, name, Number.class::isInstance);
    if (id != null) return Reading.intOf(id);
    if (turtleOf(player) == null) throw new Absent("turtles.needsPlayerId");
    return COLOURS.indexOf(turtleOf(player));
  }

  List<String> coloursIn(Object stack) {
    return Lists.map(Lists.itemsOf(stack), this::colourOf);
  }

  static boolean isStudents(Object object) {
    return object != null && Bundle.holds(object.getClass());
  }

  /** The value of the instance field of that name if it fits, or of the first that does, or null. */
  static Object attribute(Object owner, String name, Predicate<Object> fits) {
    Object first = null;
    for (Field field : StudentClass.fieldsOf(owner)) {
      if (Members.isStatic(field)) continue;
      boolean named = field.getName().equalsIgnoreCase(name);
      Object value = named || first == null ? Calls.read(field, owner) : null;
      if (value == null || !fits.test(value)) continue;
      if (named) return value;
      first = value;
    }
    return first;
  }
}
