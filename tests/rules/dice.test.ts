import { GameChance, ScriptExhausted } from '../../src/rules/chance/gameChance';
import { JavaRandom } from '../../src/rules/chance/javaRandom';
import { diceGameRules } from '../../src/rules/dice/diceGame';
import { loneDieRules } from '../../src/rules/dice/loneDie';
import { multiplayerDiceGameRules } from '../../src/rules/dice/multiplayerDiceGame';
import { addDie, getDieValue, increaseScore, newPlayer, rollDice } from '../../src/rules/dice/player';
import { pigRules } from '../../src/rules/pig/pig';
import { table } from '../support/play';

test('a die has no value before its first roll, then keeps the last', () => {
  const die = table(loneDieRules, { names: [], sides: 8 }, { rolls: [7] });
  expect(die.state).toEqual({ sides: 8, value: null });
  die.play({ type: 'rollDie' });
  expect(die.state.value).toBe(7);
  expect(() => die.attempt({ type: 'rollDie' })).toThrow(ScriptExhausted);
});

test('addDie appends, getDieValue sums and increaseScore adds one', () => {
  const player = rollDice(addDie(newPlayer('Åsa', 6), 20), new GameChance({ rolls: [4, 17] }, JavaRandom.fromSeed(0)));
  expect(getDieValue(player)).toBe(21);
  expect(increaseScore(player).score).toBe(1);
});

describe('DiceGame', () => {
  const newGame = () => table(diceGameRules, { names: ['Åsa'], rounds: 2, sides: 6 }, { rolls: [3, 5] });

  test('a correct guess is one point, and the game ends with no winner', () => {
    const game = newGame();
    game.play({ type: 'guess', guess: 3 }, { type: 'guess', guess: 3 });
    expect(game.standing()).toMatchObject({ finished: true, scores: [1], winnerIds: [] });
    expect(game.attempt({ type: 'guess', guess: 1 })).toBe('game-over');
  });

  test.each([0, 7])('a guess of %d is refused and costs no round', (guess) => {
    const game = newGame();
    expect(game.attempt({ type: 'guess', guess })).toBe('guess-out-of-range');
    expect(game.state.roundsPlayed).toBe(0);
  });
});

test('MultiplayerDiceGame adds the sums in id order, and every highest score wins at the end', () => {
  const setup = { names: ['a', 'b', 'c'], rounds: 2, dice: 2, sides: 6 };
  const game = table(multiplayerDiceGameRules, setup, { rolls: [1, 2, 3, 4, 5, 6, 6, 6, 1, 1, 2, 2] });
  game.play({ type: 'takeTurn' });
  expect(game.standing()).toMatchObject({ finished: false, scores: [3, 7, 11], winnerIds: [] });
  game.play({ type: 'takeTurn' });
  expect(game.standing()).toMatchObject({ finished: true, scores: [15, 9, 15], winnerIds: [0, 2] });
  expect(game.attempt({ type: 'takeTurn' })).toBe('game-over');
});

describe('Pig', () => {
  const [roll, hold] = [{ type: 'roll' }, { type: 'hold' }] as const;
  const newGame = (...rolls: number[]) => table(pigRules, { names: ['Åsa', 'Łukasz'], goal: 10 }, { rolls });

  test('a turn starts with a roll', () => {
    expect(newGame().attempt(hold)).toBe('must-roll-first');
  });

  test('holding banks the pot and passes the turn', () => {
    const game = newGame(2, 6);
    game.play(roll, roll, hold);
    expect(game.standing()).toMatchObject({ scores: [8, 0], currentPlayerId: 1 });
  });

  test('a 1 empties the pot, never the score', () => {
    const game = newGame(5, 1, 4, 1);
    game.play(roll, hold, roll, roll, roll);
    expect(game.standing()).toMatchObject({ scores: [5, 0], currentPlayerId: 1 });
    expect(game.state.pot).toBe(0);
  });

  test('a pot that reaches the goal wins only once it is held, and then at once', () => {
    const game = newGame(4, 6);
    game.play(roll, roll);
    expect(game.standing().finished).toBe(false);
    game.play(hold);
    expect(game.standing()).toEqual({ finished: true, scores: [10, 0], winnerIds: [0], currentPlayerId: null });
    expect(game.attempt(roll)).toBe('game-over');
  });
});
