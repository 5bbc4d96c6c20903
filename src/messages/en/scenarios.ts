/** On a game that implements Gradable. {calls} and {call} are Java, as "start(2), roll(6)". */
export const SCENARIOS = {
  'scenarios.absent': 'No class implements {rules}.',
  'scenarios.right': 'All {count} scenarios follow the handout.',
  'scenarios.wrong': '{wrong} of {count} scenarios go wrong, first {name}. {fault}',
  'scenarios.ruling': 'Scenario {name}. {departure}',
  'scenarios.returns': 'After {calls}, the call {call} should return {expected}, but it returns {actual}.',
  'scenarios.goesOn': 'After {calls}, the game should be won, but winner() returns no player.',
  'scenarios.endsEarly': 'After {calls}, the game should go on, but winner() returns a player.',
  'scenarios.ruleGuess': 'A right guess is one point, and a wrong one changes nothing.',
  'scenarios.ruleRounds': 'The game lasts exactly {rounds, plural, one {# round} other {# rounds}}.',
  'scenarios.ruleGoal': 'The first player to bank {goal} or more wins.',
  'scenarios.ruleOver': 'Nothing is allowed once the game is over.',
  'scenarios.ruleRollFirst': 'Holding is not allowed yet, as a turn starts with a roll.',
  'scenarios.ruleRefused': 'A refused action changes nothing.',
  'scenarios.ruleHold': 'Holding adds the pot to the score, empties the pot and passes the turn.',
  'scenarios.ruleRoll': 'A 2 to 6 goes into the pot, and the same player chooses again.',
  'scenarios.ruleOne': 'A 1 clears only the pot, and passes the turn.',
  'scenarios.rulingOnGuess':
    'The handout leaves this open; the referee rules that a guess that the die cannot show is refused and costs no round.',
  'scenarios.rulingOnPot':
    'The handout leaves this open; the referee rules that a pot that would reach the goal wins nothing until it is held.',
} as const;
