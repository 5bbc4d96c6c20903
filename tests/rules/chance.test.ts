import { shuffled } from '../../src/rules/chance/chance';
import { JavaRandom } from '../../src/rules/chance/javaRandom';
import { range } from '../../src/rules/lists';
import { turtlesRules } from '../../src/rules/turtles/game';
import { currentPlayer } from '../../src/rules/turtles/state';
import { boardText, card, cardText, table } from '../support/play';

// The figures are OpenJDK's. A system test compares many more with a running JDK.

test.each([
  [42, 6, [3, 4, 1, 3, 1, 2, 6, 3]],
  [42, 8, [6, 1, 6, 1, 3, 8, 3, 6]],
  [-1, 4, [2, 2, 1, 3, 3, 3, 2, 2]],
  [0, 1_000_000, [741361, 505949, 548030]],
  // Nearly half of this bound's draws are rejected.
  [0, 2 ** 30 + 1, [516548030, 663681054, 251269762]],
])('seed %d rolls a die of %d sides as Java does', (seed, sides, rolls) => {
  const random = JavaRandom.fromSeed(seed);
  expect(rolls.map(() => random.nextInt(sides) + 1)).toEqual(rolls);
});

test('a shuffle is that of Collections.shuffle', () => {
  expect(shuffled(range(40), JavaRandom.fromSeed(1)).slice(0, 8)).toEqual([38, 21, 23, 33, 35, 7, 32, 36]);
});

test("a seeded race opens as in the handout's own Java program", () => {
  const game = table(turtlesRules, { names: [...'abcde'], fieldCount: 8, pointTo: 'lastMover' }, { seed: 7919 });
  expect(game.state.playingOrder).toEqual([2, 0, 3, 4, 1]);
  for (const played of ['Y+1', 'G+2', 'B+1', 'P+2', 'G+2'])
    game.play({ type: 'newRound' }, { type: 'makeMove', card: card(played) });
  game.play({ type: 'newRound' });
  expect(boardText(game.state.board)).toBe('R|YB|||GP|||');
  expect(currentPlayer(game.state).cards.map(cardText).join(' ')).toBe('P-2 R+1 G-1 R-2 Y-1');
});
