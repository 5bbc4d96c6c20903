import type { TraceSetup, TraceStep } from '../../contract/trace';
import { players, type ScenarioDraft } from './draft';

function die(name: string, description: string, sides: number, rolls: number[]): ScenarioDraft {
  const steps = rolls.map((roll) => ({ action: 'rollDie', rolls: [roll] }));
  return { name: `die-${name}`, basis: 'handout', description, report: ['value'], setup: { sides }, steps };
}

export const DIE_1: readonly ScenarioDraft[] = [
  die('every-face', 'A die can show each of 1 to 6, and keeps what it rolled.', 6, [3, 6, 1, 1, 5, 2, 4]),
  die('twenty-sides', 'A die has as many sides as it was given.', 20, [7, 20, 1, 13]),
  die('two-sides', 'A die of two sides shows 1 or 2.', 2, [2, 1, 2]),
];

/** Each round is a guess and its roll; a guess to be refused has no roll. */
function diceGame(
  name: string,
  description: string,
  settings: TraceSetup,
  rounds: [guess: number, roll?: number][],
  basis: ScenarioDraft['basis'] = 'handout',
): ScenarioDraft {
  const steps = rounds.map(([guess, roll]): TraceStep => ({ action: 'guess', guess, ...(roll && { rolls: [roll] }) }));
  const setup = { player: players(1)[0], sides: 6, ...settings };
  return { name: `diceGame-${name}`, basis, description, report: ['scores', 'finished'], setup, steps };
}

// prettier-ignore
export const DICE_GAME_1: readonly ScenarioDraft[] = [
  diceGame('right-guess', 'A right guess is one point, whatever the number.', { rounds: 3 }, [[4, 4], [1, 1], [6, 6]]),
  diceGame('wrong-guess', 'A wrong guess changes nothing, however close it is.', { rounds: 5 },
    [[3, 3], [3, 4], [3, 2], [2, 5], [5, 5]]),
  diceGame('twenty-sides', 'The die has the chosen number of sides.', { rounds: 3, sides: 20 },
    [[20, 20], [7, 13], [11, 11]]),
  diceGame('one-round', 'A game of one round ends after one guess.', { rounds: 1 }, [[2, 2]]),
  diceGame('no-extra-round', 'There is no guess after the last round.', { rounds: 2 }, [[1, 2], [5, 5], [5]]),
  diceGame('guess-out-of-range', 'A guess that the die cannot show is refused and costs no round.', { rounds: 2 },
    [[0], [7], [6, 6], [-1], [1, 2]], 'ruling'),
];

/** Each round lists every player's dice in id order; a round to be refused is empty. */
function multiplayer(name: string, description: string, count: number, rounds: number[][], sides = 6): ScenarioDraft {
  const played = rounds.filter((rolls) => rolls.length > 0);
  return {
    name: `multiplayerDiceGame-${name}`,
    basis: 'handout',
    description,
    report: ['scores', 'finished', 'winnerIds'],
    setup: { players: players(count), rounds: played.length, dice: (played[0]?.length ?? count) / count, sides },
    steps: rounds.map((rolls) => ({ action: 'takeTurn', ...(rolls.length > 0 && { rolls }) })),
  };
}

// prettier-ignore
export const MULTIPLAYER_DICE_GAME_1: readonly ScenarioDraft[] = [
  multiplayer('one-die', 'Each round adds the roll to the score.', 2, [[6, 2], [1, 4], [5, 3]]),
  multiplayer('sum-of-dice', 'Each player adds the sum of all their dice.', 2, [[1, 2, 4, 6, 6, 5], [3, 3, 1, 2, 5, 4]]),
  multiplayer('twelve-sides', 'The dice have the chosen number of sides.', 2, [[12, 7, 1, 9]], 12),
  multiplayer('highest-total', 'The highest total wins, not the last round or the most rounds.', 3,
    [[1, 6, 2], [4, 3, 2], [4, 3, 5]]),
  multiplayer('tie', 'Two players who share the highest score both win.', 3, [[6, 2, 3], [2, 1, 5]]),
  multiplayer('three-way-tie', 'Three players who share the highest score all win.', 4, [[4, 1, 5, 6], [5, 2, 4, 3]]),
  multiplayer('tie-for-second', 'Players who share a lower score do not win.', 3, [[3, 3, 5]]),
  multiplayer('one-player', 'A lone player wins.', 1, [[2, 3], [1, 1]]),
  multiplayer('no-extra-round', 'There is no round after the last.', 2, [[3, 4], [2, 6], []]),
];
