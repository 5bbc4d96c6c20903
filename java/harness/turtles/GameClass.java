package referee.harness.turtles;

import static referee.harness.reflect.Arguments.NAMES;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Calls;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Arguments;
import referee.harness.reflect.Lists;
import referee.harness.reflect.Members;
import referee.harness.reflect.StudentClass;

/** A student's game class: its five methods, its Card and Player, and how to make one. */
final class GameClass extends StudentClass {

  final Class<?> cardType;

  /** Null if there is no newRound that returns a class of the student's. */
  final Class<?> playerType;

  /** Those of the handout's methods that there are, by its names. */
  final Map<String, Method> found = new TreeMap<>();

  GameClass(Class<?> type) {
    super(type);
    for (String name : List.of("newGame", "newRound", "makeMove", "winGame", "getResult")) {
      if (!named(name).isEmpty()) found.put(name, named(name).get(0));
    }
    Method newRound = found.get("newRound");
    playerType = newRound != null && Bundle.holds(newRound.getReturnType()) ? newRound.getReturnType() : null;
    cardType = findCardType();
    Method takingCard = Lists.firstThat(named("makeMove"), each -> Members.takes(each, cardType));
    if (takingCard != null) found.put("makeMove", takingCard);
  }

  /** What makeMove takes, or else what a player or the game holds. */
  private Class<?> findCardType() {
    List<Class<?>> mentioned = Lists.flatMap(named("makeMove"), each -> Members.classesIn(each.getParameterTypes()));
    if (playerType != null) mentioned.addAll(of(playerType).classesHeld());
    mentioned.addAll(classesHeld());
    Class<?> card = Lists.firstThat(mentioned, each -> each != playerType && looksLikeCard(each));
    if (card == null) throw new Absent("turtles.needsCardAttributes");
    return card;
  }

  /** It has a number, and holds no collection as a player or a board does. */
  private static boolean looksLikeCard(Class<?> candidate) {
    List<Field> own = Lists.filter(of(candidate).fields, each -> !Members.isStatic(each));
    List<Class<?>> held = Lists.map(own, Field::getType);
    boolean hasCollection = Lists.any(held, each -> each.isArray() || Iterable.class.isAssignableFrom(each));
    return !candidate.isEnum() && !hasCollection && Lists.any(held, Members::isNumber);
  }

  /** Whether one game could leave something behind for the next, such as a count of players. */
  boolean hasStaticState() {
    Predicate<Field> isState = each -> Members.isStatic(each) && !Members.isConstant(each);
    return Lists.any(fields, isState) || (playerType != null && Lists.any(of(playerType).fields, isState));
  }

  /** From names if it takes them, or else from nothing, or else from players or their number. */
  Object create(int playerCount) {
    Constructor<?> constructor = Lists.firstThat(constructors, GameClass::takesNames);
    if (constructor == null) constructor = constructors.get(0);
    return Calls.create(constructor, settingsFor(constructor, playerCount));
  }

  private static boolean takesNames(Constructor<?> constructor) {
    if (constructor.getParameterCount() != 1) return false;
    String parameter = constructor.getGenericParameterTypes()[0].getTypeName();
    return parameter.endsWith("<java.lang.String>") || parameter.equals("java.lang.String[]");
  }

  /** For a constructor, or for a newGame that takes what the constructor might have. */
  Object[] settingsFor(Executable member, int playerCount) {
    List<String> names = NAMES.subList(0, playerCount);
    Object[] arguments = Arguments.of(member, playerCount, each -> Arguments.container(each, names));
    Type[] types = member.getGenericParameterTypes();
    for (int i = 0; i < types.length; i++) {
      if (Members.holdsSeveral(types[i], playerType)) {
        arguments[i] = Arguments.container(member.getParameterTypes()[i], Lists.times(playerCount, this::player));
      } else if (i > 0 && Members.isNumber(member.getParameterTypes()[i])) {
        // A number after the players is taken for the length of the board.
        arguments[i] = Arguments.number(member.getParameterTypes()[i], 8);
      }
    }
    return arguments;
  }

  private Object player(int id) {
    List<Constructor<?>> all = of(playerType).constructors;
    Function<Class<?>, Object> own = each ->
      each == String.class ? NAMES.get(id) : each.isEnum() ? each.getEnumConstants()[id] : null;
    return Arguments.call(all.get(all.size() - 1), null, id, own);
  }
}
