import type { Finding } from './diceNotes';

/** What the harness may fail to find: the experiments whose requirement asks for it, and what to say. */
const PARTS = {
  sidesConstructor: [['sides'], 'Die needs a constructor that takes the number of sides as an int.'],
  roll: [['roll'], 'Die needs a method public void roll().'],
  value: [['roll'], 'roll() must store a new random value in the die.'],
  nameConstructor: [['name'], "Player needs a constructor that takes the player's name as a String."],
  nameGetter: [
    ['name'],
    'A player was made with the name "Alva", but no getter returns it. ' +
      'The constructor must store the name, and a getter must return it.',
  ],
  score: [['score'], 'Player needs an int variable for the score.'],
  increaseScore: [['increaseScore'], 'Player needs a method increaseScore() that adds one point.'],
  dieVariable: [['addDie'], 'Player needs a variable of type Die, or a list of them.'],
  addDie: [['addDie'], 'Player needs a method addDie that gives the player a new die.'],
  rollDice: [['rollDice'], "Player needs a method rollDice() that rolls the player's die."],
  getDieValue: [['getDieValue'], "Player needs a method getDieValue() that returns the die's value as an int."],
  players: [['takeTurn', 'getWinners'], 'takeTurn and getWinners must take the players as an ArrayList<Player>.'],
} satisfies Record<string, [string[], string]>;

export type Part = keyof typeof PARTS;

export const MEND_FIRST = 'Something else must be mended first.';

/** A part that is missing fails its own requirement, and keeps others from being judged. */
export function lacking(part: Part, experiment: string): Finding {
  const [owners, message]: [string[], string] = PARTS[part];
  return owners.includes(experiment)
    ? { verdict: 'fail', message }
    : { verdict: 'invalid', message: `${MEND_FIRST} ${message}` };
}
