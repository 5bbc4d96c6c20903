package referee.harness.turtles;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import referee.harness.jvm.Bundle;
import referee.harness.jvm.Calls;
import referee.harness.reflect.Absent;
import referee.harness.reflect.Arguments;
import referee.harness.reflect.Members;

/** A student's game class: its five methods, its Card and Player, and how to make one. */
final class GameClass {

  private static final List<String> NAMES = List.of("Alva", "Bartek", "Cecilia", "Dawid", "Ebba");

  final Class<?> type;
  final Class<?> cardType;

  /** Null if there is no newRound that returns a class of the student's. */
  final Class<?> playerType;

  /** Those that there are, by the handout's name. */
  final Map<String, Method> methods = new HashMap<>();

  GameClass(Class<?> type) {
    this.type = type;
    for (String name : List.of("newGame", "newRound", "makeMove", "winGame", "getResult")) {
      List<Method> named = Members.named(type, name);
      if (!named.isEmpty()) methods.put(name, named.get(0));
    }
    Method newRound = methods.get("newRound");
    boolean returnsPlayer = newRound != null && Bundle.holds(newRound.getReturnType());
    playerType = returnsPlayer ? newRound.getReturnType() : null;
    cardType = findCardType();
    Method takingCard = Members.firstThat(Members.named(type, "makeMove"), each -> Members.takes(each, cardType));
    if (takingCard != null) methods.put("makeMove", takingCard);
  }

  /** What makeMove takes, or else what a player or the game holds. */
  private Class<?> findCardType() {
    List<Type> mentioned = new ArrayList<>();
    for (Method method : Members.named(type, "makeMove")) {
      mentioned.addAll(List.of(method.getParameterTypes()));
    }
    if (playerType != null) {
      for (Field field : Members.fields(playerType)) mentioned.add(field.getGenericType());
    }
    for (Field field : Members.fields(type)) mentioned.add(field.getGenericType());
    for (Type each : mentioned) {
      for (Class<?> candidate : Members.classesIn(each)) {
        if (candidate != playerType && looksLikeCard(candidate)) return candidate;
      }
    }
    throw new Absent("cardAttributes");
  }

  /** It has a number, and holds no collection as a player or a board does. */
  private static boolean looksLikeCard(Class<?> candidate) {
    boolean hasNumber = false;
    for (Field field : Members.fields(candidate)) {
      if (Members.isStatic(field)) continue;
      Class<?> held = field.getType();
      if (held.isArray() || Iterable.class.isAssignableFrom(held)) return false;
      hasNumber |= Members.isNumber(held);
    }
    return hasNumber && !candidate.isEnum();
  }

  /** Whether one game could leave something behind for the next, such as a count of players. */
  boolean hasStaticState() {
    for (Class<?> owner : playerType == null ? List.of(type) : List.of(type, playerType)) {
      for (Field field : Members.fields(owner)) {
        if (Members.isStatic(field) && !Members.isConstant(field)) return true;
      }
    }
    return false;
  }

  /** From names if it takes them, or else from nothing, or else from players or their number. */
  Object create(int playerCount) {
    List<Constructor<?>> constructors = Members.constructors(type);
    Constructor<?> constructor = Members.firstThat(constructors, GameClass::takesNames);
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
    Object[] arguments = Arguments.of(member, playerCount, each ->
      Arguments.container(each, NAMES.subList(0, playerCount))
    );
    Type[] types = member.getGenericParameterTypes();
    for (int i = 0; i < types.length; i++) {
      if (types[i] != playerType && Members.classesIn(types[i]).contains(playerType)) {
        arguments[i] = Arguments.container(member.getParameterTypes()[i], players(playerCount));
      } else if (i > 0 && Members.isNumber(member.getParameterTypes()[i])) {
        // A number after the players is taken for the length of the board.
        arguments[i] = Arguments.number(member.getParameterTypes()[i], 8);
      }
    }
    return arguments;
  }

  private List<Object> players(int count) {
    List<Constructor<?>> constructors = Members.constructors(playerType);
    Constructor<?> fullest = constructors.get(constructors.size() - 1);
    List<Object> players = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int id = i;
      Object[] arguments = Arguments.of(fullest, id, each -> {
        if (each == String.class) return NAMES.get(id);
        return each.isEnum() ? each.getEnumConstants()[id] : null;
      });
      players.add(Calls.create(fullest, arguments));
    }
    return players;
  }
}
