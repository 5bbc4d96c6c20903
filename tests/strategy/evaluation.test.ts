import { range } from '../../src/rules/lists';
import { advise } from '../../src/strategy/pig/advice';
import { evaluate } from '../../src/strategy/pig/evaluation';
import { costliestMistakes } from '../../src/strategy/pig/mistakes';
import { solvePig } from '../../src/strategy/pig/solver';
import { Squad } from '../../src/strategy/pig/squad';
import { holdTableOf } from '../../src/strategy/pig/strategies';
import { countTurns } from '../../src/strategy/pig/turnCounts';
import type { Strategy } from '../../src/contract/pigAnalysis';
import { encodeTable, noise, plainEvaluation, type Holds } from './plainPig';

const solution = solvePig();
const OPTIMAL: Strategy = { builtIn: 'optimal' };
const play = (strategy: Strategy, opponent: Strategy) => evaluate(solution, strategy, opponent);

describe('known figures', () => {
  test('optimal against itself', () => {
    expect(play(OPTIMAL, OPTIMAL)).toEqual({
      winProbability: expect.closeTo(0.5, 12),
      whenFirst: expect.closeTo(0.530592725, 9),
      whenSecond: expect.closeTo(1 - 0.530592725, 9),
      costliestMistakes: [],
    });
  });

  test('hold at 20 against itself and against hold at 19', () => {
    expect(play({ holdAt: 20 }, { holdAt: 20 }).whenFirst).toBeCloseTo(0.534698, 6);
    expect(play({ holdAt: 20 }, { holdAt: 19 }).winProbability).toBeCloseTo(0.5017, 4);
  });

  test('optimal against hold at 20 and against keep pace', () => {
    const { whenFirst, winProbability } = play(OPTIMAL, { holdAt: 20 });
    expect(whenFirst).toBeCloseTo(0.571498, 6);
    expect(winProbability).toBeCloseTo(0.53992, 6);
    expect(play(OPTIMAL, { builtIn: 'keepPace' }).winProbability).toBeCloseTo(0.50461, 6);
  });
});

describe('the fast evaluation agrees with a plain one', () => {
  const always: Holds = () => true;
  const never: Holds = () => false;
  const coinFlips: Holds = (...position) => noise(1, ...position) < 0.5;
  const rarely: Holds = (...position) => noise(2, ...position) < 0.05;
  const evenPots: Holds = (_mine, _theirs, pot) => pot % 2 === 0;
  const lopsided = (mine: number, theirs: number) => (3 * mine + theirs) % 40;
  const thresholds = range(100).map((mine) => range(100).map((theirs) => lopsided(mine, theirs)));
  const table = (holds: Holds): [Strategy, Holds] => [{ table: encodeTable(holds) }, holds];

  test.each<[string, Strategy, Holds, Strategy, Holds]>([
    ['never holding, on both sides', ...table(never), { holdAt: 1e300 }, never],
    ['holding always and at 1', ...table(always), { holdAt: 1 }, always],
    ['holding at 0 against never', { holdAt: 0 }, always, { holdAt: 100 }, never],
    ['two irregular tables', ...table(coinFlips), ...table(rarely)],
    ['thresholds against even pots', { thresholds }, (i, j, pot) => pot >= lopsided(i, j), ...table(evenPots)],
  ])('%s', (_title, strategy, holds, opponent, opponentHolds) => {
    const plain = plainEvaluation(holds, opponentHolds);
    const fast = play(strategy, opponent);
    expect(fast.whenFirst).toBeCloseTo(plain.whenFirst, 11);
    expect(fast.whenSecond).toBeCloseTo(plain.whenSecond, 11);
  });
});

describe('costliest mistakes', () => {
  test.each<Strategy>([{ holdAt: 20 }, { holdAt: 1 }, { builtIn: 'keepPace' }])(
    'of %j are the top of a list that accounts for all it loses to optimal play',
    (strategy) => {
      const table = holdTableOf(strategy);
      const turns = countTurns(new Squad('home').load([table]), new Squad('away').load([solution.holdTable]));
      const all = costliestMistakes(solution, table, turns, Infinity);
      const { winProbability, costliestMistakes: top } = play(strategy, OPTIMAL);
      expect(all.reduce((sum, { cost }) => sum + cost, 0)).toBeCloseTo(0.5 - winProbability, 10);
      expect(top).toEqual(all.slice(0, 5));
    },
  );

  test('single out the one wrong decision that a game can reach, whoever the opponent is', () => {
    // No game has a score of 1.
    const holds: Holds = (score, opponentScore, pot) =>
      (score <= 1 && opponentScore === 0 && pot === 6) ||
      advise(solution, { score, opponentScore, pot }).action === 'hold';
    const strategy = { table: encodeTable(holds) };
    const { ifRoll, ifHold } = advise(solution, { score: 0, opponentScore: 0, pot: 6 });
    const cost = 0.5 - play(strategy, OPTIMAL).winProbability;
    expect(play(strategy, { holdAt: 5 }).costliestMistakes).toEqual([
      {
        score: 0,
        opponentScore: 0,
        pot: 6,
        action: 'hold',
        bestAction: 'roll',
        loss: ifRoll - ifHold,
        timesPerGame: expect.closeTo(cost / (ifRoll - ifHold), 9),
        cost: expect.closeTo(cost, 11),
      },
    ]);
  });
});
