import { classCheck, type ClassCheck } from '../classCheck';
import type { Lab, RequirementCheck } from '../lab';
import { DIE, GUESSING_RULES, MULTIPLAYER, PIG_RULES, PLAYER } from './roles';
import { rollsCheck } from './rollsCheck';
import { scenarioCheck } from './scenarioCheck';

type Subject = Pick<ClassCheck<unknown>, 'role' | 'ifAbsent' | 'optional'>;

const die: Subject = {
  role: DIE,
  ifAbsent: { verdict: 'fail', message: 'There is no class Die, and no other class with a method roll().' },
};
const player: Subject = {
  role: PLAYER,
  ifAbsent: { verdict: 'fail', message: 'There is no class Player, and no other class with its methods.' },
};
const multiplayer: Subject = {
  role: MULTIPLAYER,
  optional: true,
  ifAbsent: { verdict: 'not-checked', message: 'There is no MultiplayerDiceGame with takeTurn or getWinners.' },
};

export const diceLab: Lab = {
  roles: [PLAYER, DIE, MULTIPLAYER, GUESSING_RULES, PIG_RULES],
  handout: ['Gradable.java'],
  noteKinds: [],
  // The turtles lab has a Player too.
  likeness: (cast) => (cast.has(DIE) ? 3 : Math.sign(cast.size)),
  checks: [
    judgedInJava(die, 'sides', '<init>', 'Die: sides', 'The die keeps its number of sides and has a getter for it.'),
    judgedInJava(die, 'roll', 'roll', 'Die: roll', 'roll() stores a new value, and a getter returns it.'),
    classCheck({ ...die, ...rollsCheck }),
    judgedInJava(player, 'name', '<init>', 'Player: name', 'The player keeps its name and has a getter for it.'),
    judgedInJava(player, 'score', 'setScore', 'Player: score', 'The score has a getter and a setter.'),
    judgedInJava(player, 'increaseScore', 'increaseScore', 'Player: increaseScore', 'increaseScore adds one point.'),
    judgedInJava(player, 'addDie', 'addDie', 'Player: addDie', 'addDie gives the player a new die.'),
    judgedInJava(player, 'rollDice', 'rollDice', 'Player: rollDice', "rollDice rolls the player's dice."),
    judgedInJava(player, 'dieValue', 'getDieValue', 'Player: getDieValue', 'getDieValue returns what was rolled.'),
    scenarioCheck('diceGame'),
    judgedInJava(
      multiplayer,
      'takeTurn',
      'takeTurn',
      'MultiplayerDiceGame: takeTurn',
      'Every player gains the sum of their dice.',
    ),
    judgedInJava(
      multiplayer,
      'getWinners',
      'getWinners',
      'MultiplayerDiceGame: getWinners',
      'All players with the highest score win.',
    ),
    scenarioCheck('pig'),
  ],
};

function judgedInJava(
  subject: Subject,
  probe: string,
  method: string,
  requirement: string,
  message: string,
): RequirementCheck {
  return classCheck({
    ...subject,
    probe: `dice.DiceProbes.${probe}`,
    method,
    requirements: [requirement],
    judge: () => [{ verdict: 'pass', message }],
  });
}
