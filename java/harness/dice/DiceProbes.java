package referee.harness.dice;

/** What src/handins/dice may ask for. */
public final class DiceProbes {

  private DiceProbes() {}

  public static Object sides(Class<?> type, Object input) {
    new DieChecks(type).keepsSides();
    return null;
  }

  public static Object roll(Class<?> type, Object input) {
    new DieChecks(type).storesRoll();
    return null;
  }

  public static Object name(Class<?> type, Object input) {
    new PlayerChecks(type).keepsName();
    return null;
  }

  public static Object score(Class<?> type, Object input) {
    new PlayerChecks(type).keepsScore();
    return null;
  }

  public static Object increaseScore(Class<?> type, Object input) {
    new PlayerChecks(type).increasesScore();
    return null;
  }

  public static Object addDie(Class<?> type, Object input) {
    new PlayerDiceChecks(type).addsDie();
    return null;
  }

  public static Object rollDice(Class<?> type, Object input) {
    new PlayerDiceChecks(type).rollsDice();
    return null;
  }

  public static Object dieValue(Class<?> type, Object input) {
    new PlayerDiceChecks(type).givesDieValue();
    return null;
  }

  public static Object takeTurn(Class<?> type, Object input) {
    new TakeTurnCheck(type).run();
    return null;
  }

  public static Object getWinners(Class<?> type, Object input) {
    new GetWinnersCheck(type).run();
    return null;
  }

  public static Object rolls(Class<?> type, Object input) {
    return new DieChecks(type).sampleRolls((String) input);
  }

  public static Object diceGameScenarios(Class<?> type, Object input) {
    return new ScenarioPlayer(type, false).play((String) input);
  }

  public static Object pigScenarios(Class<?> type, Object input) {
    return new ScenarioPlayer(type, true).play((String) input);
  }
}
