import { adviceProblem, advise } from '../../src/strategy/pig/advice';
import { solvePig } from '../../src/strategy/pig/solver';

const solution = solvePig();
const at = (score: number, opponentScore: number, pot: number, goal?: number) =>
  advise(solution, { score, opponentScore, pot, goal });

test('the first player wins 0.530592725 of optimal games, and 0.546150844 from 50-50', () => {
  expect(at(0, 0, 0).winProbability).toBeCloseTo(0.530592725, 9);
  expect(at(50, 50, 0).winProbability).toBeCloseTo(0.546150844, 9);
});

test('at 41-49 optimal play holds at 22 to 26, rolls again at 27 and holds at 28', () => {
  const actions = [21, 22, 23, 24, 25, 26, 27, 28].map((pot) => at(41, 49, pot).action);
  expect(actions).toEqual(['roll', 'hold', 'hold', 'hold', 'hold', 'hold', 'roll', 'hold']);
});

test('every stored probability is that of the better decision', () => {
  let position = 0;
  let worst = 0;
  for (let score = 0; score < 100; score++) {
    for (let opponentScore = 0; opponentScore < 100; opponentScore++) {
      for (let pot = 0; score + pot < 100; pot++) {
        const { winProbability, ifRoll, ifHold } = at(score, opponentScore, pot);
        const stored = solution.winProbabilities[position++]!;
        worst = Math.max(worst, Math.abs(stored - winProbability), Math.abs(stored - Math.max(ifRoll, ifHold)));
      }
    }
  }
  expect(position).toBe(solution.winProbabilities.length);
  expect(worst).toBeLessThan(1e-13);
});

test('a lower goal is the same game from higher scores', () => {
  expect(at(3, 10, 7, 50)).toEqual(at(53, 60, 7));
  // The first to roll anything but a 1 wins.
  expect(at(0, 0, 0, 1).winProbability).toBeCloseTo(6 / 7, 12);
});

test('a pot that reaches the goal is held, since rolling on can still lose it', () => {
  for (const pot of [1, 6, 5000]) {
    expect(at(99, 99, pot)).toEqual({
      action: 'hold',
      winProbability: 1,
      ifHold: 1,
      ifRoll: expect.closeTo(5 / 6 + 1 / 42, 12),
    });
  }
});

test('an empty pot is rolled, and its ifHold is the chance after losing the turn', () => {
  expect(at(20, 70, 0)).toMatchObject({ action: 'roll', ifHold: expect.closeTo(1 - at(70, 20, 0).winProbability, 12) });
});

test.each([
  ['goal', { goal: 101 }],
  ['goal', { goal: 0 }],
  ['score', { score: 100 }],
  ['score', { score: 1.5 }],
  ['opponentScore', { opponentScore: 30, goal: 30 }],
  ['pot', { pot: -1 }],
  ['pot', { pot: NaN }],
])('advice names a wrong %s: %j', (path, change) => {
  const query = { score: 0, opponentScore: 0, pot: 0, ...change };
  expect(adviceProblem(query)).toEqual({ path, message: expect.stringContaining(`${path} must be a whole number`) });
  expect(() => advise(solution, query)).toThrow(RangeError);
});
