import fc from 'fast-check';
import { checkTraces } from '../../src/traces/checkTraces';
import { listScenarios } from '../../src/traces/scenarios/scenarios';
import { traceOf, tracesOf } from './programs';

const two = [{ name: 'Åsa' }, { name: 'Łukasz' }];
const pig = (steps: unknown[], setup = {}) => ({ game: 'pig', setup: { players: two, ...setup }, steps });
const roll = (value: number, state?: object) => ({ action: 'roll', rolls: [value], state });
const hold = (state?: object) => ({ action: 'hold', state });
const check = (trace: unknown, strict = false) => checkTraces([trace], { strict }).results[0]!;

describe('a failure', () => {
  test('tells the story of the first wrong step', () => {
    const steps = [roll(6), roll(6), hold(), roll(1), roll(4), roll(5), roll(1, { scores: [0, 0] }), hold({ pot: 9 })];
    expect(check(pig(steps))).toEqual({
      name: 'trace 1',
      verdict: 'fail',
      step: 7,
      message:
        'Step 7: player 0 had 12 banked and 9 in the pot, then rolled 1. ' +
        'The score should stay 12, but yours is 0. A 1 clears only the pot.',
      key: 'scores',
      expected: [12, 0],
      actual: [0, 0],
    });
  });

  test.each([
    ['a die that shows 0', [roll(0, { pot: 0 })], 'rolls', 'add 1'],
    ['a die that shows 7', [roll(7, { pot: 7 })], 'rolls', 'shows 1 to 6'],
    ['two dice', [{ ...roll(2, { pot: 5 }), rolls: [2, 3] }], 'rolls', 'rolls 1 die, but yours rolled 2'],
    ['a roll while holding', [roll(2), { ...hold({ pot: 0 }), rolls: [3] }], 'rolls', 'rolls no die'],
    ['the wrong player', [{ ...roll(2, { pot: 2 }), playerId: 1 }], 'playerId', 'turn of player 0'],
    ['a legal action refused', [{ ...roll(2, { pot: 0 }), refused: true }], 'refused', 'That is allowed'],
    [
      'a refusal that changes the game',
      [{ ...hold({ currentPlayerId: 1 }), refused: true }],
      'currentPlayerId',
      'changes nothing',
    ],
    ['a score too many', [roll(2, { scores: [0, 0, 0] })], 'scores', 'should be [0,0]'],
    ["another's score", [roll(2, { scores: [0, 2] })], 'scores', 'The score of player 1 should stay 0'],
    ['a die that forgets', [roll(2, { value: 3 })], 'value', 'should be 2'],
  ])('is %s', (_, steps, key, words) => {
    expect(check(pig(steps))).toMatchObject({
      verdict: 'fail',
      step: steps.length,
      key,
      message: expect.stringContaining(words),
    });
  });
});

describe('what does not matter', () => {
  test('whose turn it is after the end, and a pot left as it was at the win', () => {
    const ending = (state: object) =>
      check(pig([roll(6), hold({ finished: true, ...state })], { goal: 6 }), true).verdict;
    expect([ending({ currentPlayerId: 1 }), ending({ pot: 6 }), ending({ pot: 5 })]).toEqual(['pass', 'pass', 'fail']);
  });

  test("a die's value before its first roll", () => {
    const steps = [{ action: 'guess', guess: 9, refused: true, state: { value: 0, scores: [0] } }];
    expect(check({ game: 'diceGame', setup: { rounds: 1 }, steps }, true).verdict).toBe('pass');
  });

  test('the sum, as the value of several dice', () => {
    const claiming = (value: number) => {
      const steps = [{ action: 'guess', guess: 7, rolls: [3, 4], state: { value, scores: [1] } }];
      return check({ game: 'diceGame', setup: { rounds: 1, dice: 2 }, steps }, true).verdict;
    };
    expect([claiming(7), claiming(4)]).toEqual(['pass', 'fail']);
  });

  test('letter case, nulls, and the rest of a creation body', () => {
    const steps = [{ action: 'ROLL', rolls: [2], card: null, refused: null, state: { pot: 2, fields: null } }];
    expect(check(pig(steps, { goal: null, seed: 1, label: 'lab 1', access: 'open' }), true).verdict).toBe('pass');
  });

  test('a player who is stopped from acting out of turn', () => {
    expect(check(pig([{ action: 'roll', playerId: 1, refused: true, state: { pot: 0 } }])).verdict).toBe('pass');
  });
});

describe('a departure from a ruling', () => {
  const winsAtOnce = (state: object) => pig([roll(6, { finished: true, ...state }), hold(), hold()], { goal: 6 });

  test('is a note that counts the unchecked steps, or a failure if strict', () => {
    expect(check(winsAtOnce({}))).toMatchObject({
      verdict: 'pass',
      note: expect.stringContaining('2 steps unchecked'),
    });
    expect(check(winsAtOnce({}), true)).toMatchObject({ verdict: 'fail', step: 1, expected: false, actual: true });
  });

  test('does not excuse a fault in the same step', () => {
    expect(check(winsAtOnce({ winnerIds: [1] })).verdict).toBe('fail');
  });
});

describe('an invalid trace', () => {
  test.each([
    [null, 'A trace is missing'],
    [[], 'must be an object'],
    [{ game: 'chess' }, '"game" must be one of turtles,'],
    [roll(1), 'looks like a single step'],
    [pig([]), 'no steps'],
    [pig([roll(2), hold({})]), 'claims nothing'],
    [pig([roll(2, { pot: null })]), 'claims nothing'],
    [pig([roll(6), hold({ currentPlayerId: 0 })], { goal: 6 }), 'Nothing could be checked'],
    [pig([roll(2, { score: 0 })]), 'Step 1: "state.score" is not a key here'],
    [pig([roll(2), roll(2, { pot: '4' })]), 'Step 2: "state.pot" must be a whole number, not "4"'],
    [pig([{ action: 'roll', state: { pot: 2 } }]), 'Step 1: "rolls" is missing'],
    [pig([{ action: 'guess' }]), 'must be one of roll, hold'],
    [pig([roll(2, { pot: 2 })], { goals: 5 }), '"setup.goals" is not a key here'],
    [pig([roll(2, { pot: 2 })], { players: [{}] }), 'Setup: "players" must list 2 to 100 players, not 1'],
    [{ ...pig([roll(2, { pot: 2 })]), scenario: 'constructor' }, 'There is no scenario "constructor"'],
  ])('%j: %s', (trace, words) => {
    expect(check(trace)).toMatchObject({ verdict: 'invalid', message: expect.stringContaining(words) });
  });

  test('does not spoil the others', () => {
    const { passed, results } = checkTraces([7, pig([roll(2, { pot: 2 })])]);
    expect([passed, ...results.map((result) => result.verdict)]).toEqual([false, 'invalid', 'pass']);
  });

  test('no traces at all do not pass', () => {
    expect(checkTraces([])).toMatchObject({ passed: false, results: [{ verdict: 'invalid' }] });
  });

  test('any value put anywhere in a trace gets a short verdict', () => {
    const traces = (['turtles', 'pig', 'diceGame', 'multiplayerDiceGame', 'die'] as const).flatMap((game) =>
      tracesOf(game),
    );
    const deep = JSON.parse('['.repeat(20_000) + ']'.repeat(20_000));
    const junk = fc.oneof(
      fc.jsonValue(),
      fc.integer({ min: -3, max: 9 }),
      fc.constantFrom([], 'x'.repeat(1e5), Array(1e4).fill(1)),
    );
    const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(fc.nat(), picks, junk, fc.boolean(), (index, path, value, free) => {
        const trace = { ...structuredClone(traces[index % traces.length]), ...(free && { scenario: null }) };
        let parent: any = trace;
        for (const [depth, pick] of path.entries()) {
          const key = Object.keys(parent)[pick % Object.keys(parent).length] ?? 0;
          if (depth < path.length - 1 && parent[key] && typeof parent[key] === 'object') parent = parent[key];
          else {
            parent[key] = value === null && free ? deep : value;
            break;
          }
        }
        expect(JSON.stringify(check(trace)).length).toBeLessThan(5000);
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});

describe('a trace that names its scenario', () => {
  const changed = (change: (trace: any) => unknown) => {
    const trace = traceOf('pig', 'pig-hold-banks');
    change(trace);
    return check(trace);
  };

  test.each<[string, (trace: any) => unknown, object]>([
    ['stop early', (trace) => trace.steps.pop(), { step: 10, key: 'steps' }],
    ['go on', (trace) => trace.steps.push(roll(2)), { step: 11, key: 'steps' }],
    ['leave out a key', (trace) => delete trace.steps[3].state.pot, { step: 4, key: 'pot' }],
    ['roll its own dice', (trace) => (trace.steps[0].rolls = [2]), { step: 1, key: 'rolls' }],
    ['take another action', (trace) => (trace.steps[1].action = 'hold'), { step: 2, key: 'action' }],
    ['change a setting', (trace) => (trace.setup.goal = 50), { key: 'goal', expected: 100, actual: 50 }],
    ['add a player', (trace) => trace.setup.players.push({}), { key: 'players' }],
    [
      'dodge by acting out of turn',
      (trace) => Object.assign(trace.steps[0], { playerId: 1, refused: true }),
      { step: 1 },
    ],
  ])('may not %s', (_, change, fault) => {
    expect(changed(change)).toMatchObject({ verdict: 'fail', ...fault });
  });

  test('may name its own players', () => {
    expect(changed((trace) => (trace.setup.players = two)).verdict).toBe('pass');
  });
});

describe('a required set', () => {
  const names = listScenarios({ set: 'pig-1' }).map((scenario) => scenario.name);
  const required = (traces: unknown[]) => checkTraces(traces, { require: 'pig-1' });

  test('fails what is missing, and counts a repeated scenario once', () => {
    const { passed, results } = required(Array(20).fill(traceOf('pig', names[0]!)));
    expect(passed).toBe(false);
    expect(results.map(({ name, verdict, missing }) => [name, verdict, missing])).toEqual(
      names.map((name, index) => (index === 0 ? [name, 'pass', undefined] : [name, 'fail', true])),
    );
  });

  test('takes the worst of several attempts', () => {
    const wrong = traceOf('pig', 'pig-bust-keeps-score', 'clears the score on a 1');
    const { results } = required([...tracesOf('pig'), wrong, ...tracesOf('pig')]);
    expect(results.filter((result) => result.verdict === 'fail')).toMatchObject([{ name: wrong.scenario, step: 7 }]);
  });

  test('marks other traces as extra, even under the name of a scenario', () => {
    const { results } = required([{ ...pig([roll(2, { pot: 2 })]), name: names[0] }]);
    expect([results[0], results.at(-1)]).toMatchObject([{ missing: true }, { verdict: 'pass', extra: true }]);
  });

  test('must exist', () => {
    const { passed, results } = checkTraces(tracesOf('pig'), { require: 'pig-9' });
    expect([passed, results[0]!.message]).toEqual([false, expect.stringContaining('pig-1')]);
  });
});
