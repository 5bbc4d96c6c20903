package referee.harness.dice;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import referee.harness.chance.Redirector;
import referee.harness.chance.StandIn;
import referee.harness.classfile.ConstantPool;
import referee.harness.jvm.Bundle;
import referee.harness.reflect.Lists;
import referee.harness.reflect.Members;
import referee.harness.reflect.StudentClass;

/**
 * Loads a hand-in with {@link ReferenceMethods} in place of the methods that a request names as
 * faulty. The request is `Substitutions` in src/grader/labs/dice/substitutions.ts.
 */
public final class Substitutions {

  private final Map<?, ?> faulty;
  private final Map<String, StandIn> standIns = new HashMap<>();

  public Substitutions(Map<?, ?> faulty) {
    this.faulty = faulty;
  }

  boolean has(String part) {
    return faulty.containsKey(part);
  }

  /** The program that starts in `entry`, for a game to be played with. */
  public Class<?> program(Class<?> entry, String playerName) {
    PlayerClass players = player(Bundle.beside(entry, playerName));
    players.separatesScores = has("score");
    players.headStart = faulty.get("start") instanceof Number start ? start.intValue() : 0;
    // Finding a die's members takes trial rolls, which must not be taken for the game's.
    if (players.dice != null && (has("addDie") || has("rollDice") || has("getDieValue"))) {
      Lists.holds(players.dice, dice -> dice.valueOf(dice.create(6)) > 0);
    }
    return Bundle.beside(players.type, entry.getName());
  }

  PlayerClass player(Class<?> original) {
    Class<?> dieType = PlayerDice.dieTypeOf(original);
    boolean rollsForDie = dieType != null && has("roll") && replaceInDie(StudentClass.of(dieType));
    StudentClass player = StudentClass.of(original);
    for (Method method : player.methods) {
      for (String part : List.of("addDie", "rollDice", "getDieValue")) {
        if (dieType != null && isFaulty(method, part)) replace(original, method, part);
      }
      if (!player.variables.isEmpty()) replaceInScore(original, method);
    }
    Class<?> type = reloaded(original);
    Class<?> die = PlayerDice.dieTypeOf(type);
    DieClass dice = die == null ? null : rollsForDie ? new ReferenceDie(die, sidesNames()) : new DieClass(die);
    return (ReferenceMethods.players = new PlayerClass(type, dice, this));
  }

  /** A die in which its own calls of roll() do nothing. */
  static Class<?> withoutOwnRolls(StudentClass die) {
    Substitutions none = new Substitutions(Map.of());
    for (Method roll : die.named("roll")) none.replace(die.type, roll, "skip");
    return none.reloaded(die.type);
  }

  private Class<?> reloaded(Class<?> type) {
    return standIns.isEmpty() ? type : Bundle.fresh(type, file -> Redirector.redirect(file, standIns));
  }

  private List<?> sidesNames() {
    return (List<?>) faulty.get("sides");
  }

  /** False if the student's roll is of a form that cannot be replaced, and so goes on being used. */
  private boolean replaceInDie(StudentClass die) {
    List<Method> rolls = Lists.filter(
      die.methods,
      each -> isFaulty(each, "roll") || Members.isNamed(each, DieClass.ROLL_NAMES)
    );
    for (Method roll : rolls) replace(die.type, roll, "roll");
    if (!rolls.isEmpty() && standIns.isEmpty()) return false;
    for (Method method : die.methods) {
      boolean isOfSides = sidesNames().contains(method.getName()) || Members.isNamed(method, DieClass.SIDES_NAMES);
      if (!isOfSides && !rolls.contains(method)) replace(die.type, method, "getValue");
    }
    return true;
  }

  /** With a faulty getter or setter, increaseScore is replaced too, as it may use the field. */
  private void replaceInScore(Class<?> type, Method method) {
    if (isFaulty(method, "increaseScore")) replace(type, method, "increaseScore");
    if (!has("score")) return;
    if (Members.isNamed(method, "increasescore")) replace(type, method, "increaseScore");
    if (Members.isNamed(method, PlayerClass.SCORE_GETTERS)) replace(type, method, "getScore");
    if (Members.isNamed(method, PlayerClass.SCORE_SETTERS)) replace(type, method, "setScore");
  }

  private boolean isFaulty(Method method, String part) {
    return method.getName().equalsIgnoreCase((String) faulty.get(part));
  }

  /** Does nothing unless a reference method whose name begins so has the method's types. */
  private void replace(Class<?> type, Method method, String name) {
    if (Members.isStatic(method)) return;
    MethodType wanted = typeOf(method).insertParameterTypes(0, Object.class);
    for (Method reference : ReferenceMethods.class.getDeclaredMethods()) {
      if (!reference.getName().replace("AndReturn", "").equals(name) || !typeOf(reference).equals(wanted)) continue;
      String key = type.getName().replace('.', '/') + "." + method.getName() + typeOf(method).descriptorString();
      standIns.put(
        ConstantPool.encoded(key.substring(0, key.indexOf(')') + 1)),
        new StandIn("referee/harness/dice/ReferenceMethods", reference.getName(), "java/lang/Object")
      );
    }
  }

  private static MethodType typeOf(Method method) {
    return MethodType.methodType(method.getReturnType(), method.getParameterTypes());
  }
}
