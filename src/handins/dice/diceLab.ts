import type { RequirementCheck, Lab } from '../lab';
import { rollsCheck } from './rollsCheck';
import { scenarioPart } from './scenarioPart';

export const diceLab: Lab = [
  {
    role: 'die',
    ifAbsent: { verdict: 'fail', message: 'There is no class Die, and no other class with a method roll().' },
    checks: [
      judgedInJava('die-sides', 'Die: sides', 'The die keeps its number of sides and has a getter for it.'),
      judgedInJava('die-roll', 'Die: roll', 'roll() stores a new value, and a getter returns it.'),
      rollsCheck,
    ],
  },
  {
    role: 'player',
    ifAbsent: { verdict: 'fail', message: 'There is no class Player, and no other class with its methods.' },
    checks: [
      judgedInJava('player-name', 'Player: name', 'The player keeps its name and has a getter for it.'),
      judgedInJava('player-score', 'Player: score', 'The score has a getter and a setter.'),
      judgedInJava('player-increase-score', 'Player: increaseScore', 'increaseScore adds one point.'),
      judgedInJava('player-add-die', 'Player: addDie', 'addDie gives the player a new die.'),
      judgedInJava('player-roll-dice', 'Player: rollDice', "rollDice rolls the player's dice."),
      judgedInJava('player-die-value', 'Player: getDieValue', 'getDieValue returns what was rolled.'),
    ],
  },
  scenarioPart('diceGame'),
  {
    role: 'multiplayer',
    ifAbsent: { verdict: 'not-checked', message: 'There is no MultiplayerDiceGame with takeTurn or getWinners.' },
    checks: [
      judgedInJava('take-turn', 'MultiplayerDiceGame: takeTurn', 'Every player gains the sum of their dice.'),
      judgedInJava('get-winners', 'MultiplayerDiceGame: getWinners', 'All players with the highest score win.'),
    ],
  },
  scenarioPart('pig'),
];

function judgedInJava(id: string, requirement: string, message: string): RequirementCheck {
  return { id, requirements: [requirement], judge: () => [{ verdict: 'pass', message }] };
}
