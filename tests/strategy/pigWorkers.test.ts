import { spawnSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { range } from '../../src/rules/lists';
import { MAX_PENDING_EVALUATIONS, PigWorkers, TooManyEvaluations } from '../../src/services/pigWorkers/pigWorkers';
import { advise } from '../../src/strategy/pig/advice';
import { rankEntries } from '../../src/strategy/pig/ranking';
import { packageFile } from '../../src/support/packageFiles';
import { encodeTable, noise, plainEvaluation, type Holds } from './plainPig';

const workers = new PigWorkers();
afterAll(() => workers.close());

const holdingAt = (count: number) => range(count).map((holdAt) => ({ holdAt }));

test('Pig is solved once, into shared memory', async () => {
  const [solution, again] = await Promise.all([workers.solution(), workers.solution()]);
  expect(again).toBe(solution);
  expect(solution.winProbabilities.buffer[Symbol.toStringTag]).toBe('SharedArrayBuffer');
  expect(advise(solution, { score: 0, opponentScore: 0, pot: 0 }).winProbability).toBeCloseTo(0.530592725, 9);
});

test('the opponent is optimal unless given', async () => {
  expect((await workers.evaluate({ holdAt: 20 })).winProbability).toBeCloseTo(1 - 0.53992, 6);
  expect((await workers.evaluate({ holdAt: 20 }, { holdAt: 20 })).whenFirst).toBeCloseTo(0.534698, 6);
});

test('a tournament ranks by wins, and equal entries share a rank', async () => {
  const { ranking, matrix } = await workers.tournament([
    { holdAt: 5 },
    { name: 'twenty', holdAt: 20 },
    { name: 'best', builtIn: 'optimal' },
    { name: 'twenty as a table', table: encodeTable((_mine, _theirs, pot) => pot >= 20) },
    { name: 'pace', builtIn: 'keepPace' },
  ]);
  expect(ranking.map(({ rank, name, entryIndex, wins }) => [rank, name, entryIndex, wins])).toEqual([
    [1, 'best', 2, 4],
    [2, 'pace', 4, 3],
    [3, 'twenty', 1, 1],
    [3, 'twenty as a table', 3, 1],
    [5, 'Entry 1', 0, 0],
  ]);
  const [againstFive] = matrix[2]!;
  expect(matrix[2]!.slice(1)).toEqual([0.53992, 0.5, 0.53992, 0.50461].map((chance) => expect.closeTo(chance, 6)));
  expect(ranking[0]!.meanWinProbability).toBeCloseTo((againstFive! + 2 * 0.53992 + 0.50461) / 4, 6);
});

test('wins count before the mean, and an edge within 1e-9 is no win', () => {
  const ranking = rankEntries(
    ['narrow', 'crushing', 'weak', 'level'],
    [
      [0.5, 0.51, 0.51, 0.5 + 5e-10],
      [0.49, 0.5, 0.99, 0.5],
      [0.49, 0.01, 0.5, 0.5 - 2e-9],
      [0.5 - 5e-10, 0.5, 0.5 + 2e-9, 0.5],
    ],
  );
  expect(ranking.map(({ name, wins, rank }) => `${rank} ${name} ${wins}`)).toEqual([
    '1 narrow 2',
    '2 crushing 1',
    '3 level 1',
    '4 weak 0',
  ]);
});

test('a tournament of many heats puts every pair in its place and reports progress', async () => {
  const kinds: Holds[] = [
    (_mine, _theirs, pot) => pot >= 17,
    (mine, theirs, pot) => pot >= 12 + (theirs - mine) / 4 + 20 * noise(1, mine, theirs, pot),
    () => false,
  ];
  const mean = (a: Holds, b: Holds) => Object.values(plainEvaluation(a, b)).reduce((x, y) => x + y) / 2;
  const expected = kinds.map((a) => kinds.map((b) => (a === b ? 0.5 : mean(a, b))));
  const tables = kinds.map(encodeTable);
  const reports: number[][] = [];
  const { matrix } = await workers.tournament(
    range(77).map((entry) => ({ table: tables[entry % 3] })),
    { onProgress: (...report) => reports.push(report) },
  );
  const errors = matrix.flatMap((row, a) => row.map((chance, b) => Math.abs(chance - expected[a % 3]![b % 3]!)));
  expect(errors).toHaveLength(77 * 77);
  expect(Math.max(...errors)).toBeLessThan(1e-11);
  expect(reports.length).toBeGreaterThan(2);
  expect(reports.at(-1)).toEqual([2926, 2926]);
});

test('evaluations are answered during a tournament, which can be stopped without harming the next', async () => {
  const stop = new AbortController();
  const progress = new EventEmitter();
  const onProgress = () => progress.emit('made');
  const tournament = workers.tournament(holdingAt(300), { signal: stop.signal, onProgress });
  await Promise.race([tournament, once(progress, 'made')]);
  expect(await Promise.race([tournament, workers.evaluate({ holdAt: 20 })])).toHaveProperty('whenFirst');
  stop.abort(new Error('deleted'));
  await expect(tournament).rejects.toThrow('deleted');
  await expect(workers.tournament(holdingAt(2), { signal: stop.signal })).rejects.toThrow('deleted');
  expect((await workers.tournament(holdingAt(3))).ranking).toHaveLength(3);
});

test('evaluations beyond the queue are refused, and closing rejects all that waits', async () => {
  const own = new PigWorkers();
  const waiting = range(MAX_PENDING_EVALUATIONS).map((holdAt) => own.evaluate({ holdAt }));
  const outcomes = Promise.allSettled([...waiting, own.tournament(holdingAt(300))]);
  await expect(own.evaluate({ holdAt: 20 })).rejects.toThrow(TooManyEvaluations);
  await own.close();
  expect(new Set((await outcomes).map(({ status }) => status))).toEqual(new Set(['rejected']));
  await expect(own.solution()).rejects.toThrow('closed');
});

test('idle threads let the process end', () => {
  const script = `const workers = new (require(process.argv[1]).PigWorkers)();
    workers.tournament([{ builtIn: 'optimal' }, { holdAt: 20 }]).then(({ ranking }) => console.log(ranking[0].name));
    process.on('exit', () => console.log(process.report.getReport().workers.length > 0));`;
  const module = packageFile('dist', 'services', 'pigWorkers', 'pigWorkers.js');
  const { status, stdout } = spawnSync(process.execPath, ['-e', script, module], {
    encoding: 'utf8',
    timeout: 100_000,
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: 'Entry 1\ntrue\n' });
});
