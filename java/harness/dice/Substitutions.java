package referee.harness.dice;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import referee.harness.chance.Redirector;
import referee.harness.chance.StandIn;
import referee.harness.jvm.Bundle;
import referee.harness.reflect.Members;

/**
 * Loads a hand-in with {@link ReferenceMethods} for the methods that a request names as faulty. The
 * request is `Substitutions` in src/grader/labs/dice/substitutions.ts.
 */
public final class Substitutions {

  private static final String REFERENCE_METHODS = "referee/harness/dice/ReferenceMethods";

  private final Map<?, ?> faulty;
  private final Map<String, StandIn> standIns = new HashMap<>();
  private boolean mendsDie;

  /** Whether a static score is kept for each player instead. */
  boolean separatesScores;

  Substitutions(Map<?, ?> faulty) {
    this.faulty = faulty == null ? Map.of() : faulty;
  }

  /** The program that starts in `entry`, for a game to be played with. */
  public static Class<?> program(Class<?> entry, String playerName, Map<?, ?> faulty) {
    Substitutions mends = new Substitutions(faulty);
    Class<?> mended = mends.mended(entry, ((Bundle) entry.getClassLoader()).load(playerName));
    Class<?> player = ((Bundle) mended.getClassLoader()).load(playerName);
    mends.separatesScores = mends.has("score");
    ReferenceMethods.players = new PlayerClass(player, mends);
    // Finding a die's members takes trial rolls, which must not be taken for the game's.
    DieClass dice = ReferenceMethods.players.dice;
    if (dice != null && (mends.has("rollDice") || mends.has("getDieValue"))) {
      Members.holds(dice, each -> each.storedValue() != null);
    }
    if (dice != null && mends.has("addDie")) dice.sidesReadings();
    return mended;
  }

  boolean has(String part) {
    return faulty.containsKey(part);
  }

  PlayerClass player(Class<?> type) {
    return ReferenceMethods.players = new PlayerClass(mended(type, type), this);
  }

  MultiplayerClass game(Class<?> type) {
    separatesScores = has("score");
    Class<?> game = mended(type, MultiplayerClass.playerTypeOf(type));
    ReferenceMethods.players = new PlayerClass(MultiplayerClass.playerTypeOf(game), this);
    return new MultiplayerClass(game, ReferenceMethods.players);
  }

  DieClass die(Class<?> type) {
    return mendsDie ? new ReferenceDie(type, (List<?>) faulty.get("sides")) : new DieClass(type);
  }

  private Class<?> mended(Class<?> entry, Class<?> playerType) {
    Class<?> dieType = PlayerDice.dieTypeOf(playerType);
    if (has("roll") && dieType != null) mendDie(dieType);
    for (Method method : Members.methods(playerType)) mendPlayer(playerType, method);
    if (standIns.isEmpty()) return entry;
    return Bundle.fresh(entry, classFile -> Redirector.redirect(classFile, standIns));
  }

  private void mendDie(Class<?> type) {
    for (Method roll : Members.named(type, (String) faulty.get("roll"))) {
      mendsDie |= replace(type, roll, "()V", "roll") || replace(type, roll, "()I", "rollAndReturn");
    }
    if (!mendsDie) return;
    for (Method method : Members.methods(type)) {
      if (isFaulty("roll", method) || ((List<?>) faulty.get("sides")).contains(method.getName())) {
        continue;
      }
      replace(type, method, "()I", "value");
    }
  }

  private void mendPlayer(Class<?> type, Method method) {
    if (isFaulty("rollDice", method)) {
      replace(type, method, "()V", "rollDice");
      replace(type, method, "()I", "rollDiceAndReturn");
    } else if (isFaulty("addDie", method)) {
      replace(type, method, "(I)V", "addDie");
    } else if (isFaulty("getDieValue", method)) {
      replace(type, method, "()I", "getDieValue");
    } else if (isFaulty("increaseScore", method)
        || (has("score") && method.getName().equalsIgnoreCase("increaseScore"))) {
      replace(type, method, "()V", "increaseScore");
      replace(type, method, "(I)V", "increaseScore");
    } else if (has("score") && PlayerClass.soundsLikeScore(method)) {
      if (method.getName().startsWith("get")) replace(type, method, "()I", "getScore");
      if (method.getName().startsWith("set")) replace(type, method, "(I)V", "setScore");
    }
  }

  private boolean isFaulty(String part, Method method) {
    return faulty.get(part) instanceof String name && method.getName().equalsIgnoreCase(name);
  }

  /** Does nothing, and returns false, unless the method has that descriptor. */
  private boolean replace(Class<?> type, Method method, String descriptor, String understudy) {
    MethodType shape = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
    if (Members.isStatic(method) || !shape.descriptorString().equals(descriptor)) return false;
    String key = type.getName().replace('.', '/') + "." + method.getName();
    standIns.put(
        key + descriptor.substring(0, descriptor.length() - 1),
        new StandIn(REFERENCE_METHODS, understudy, "java/lang/Object"));
    return true;
  }
}
