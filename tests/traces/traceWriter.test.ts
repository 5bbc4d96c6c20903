import { checkTraces } from '../../src/traces/checkTraces';
import type { Trace } from '../../src/contract/trace';
import { writeTraceSetup, writeTraceStep } from '../../src/traces/traceWriter';
import { GameChance } from '../../src/rules/chance/gameChance';
import { JavaRandom } from '../../src/rules/chance/javaRandom';
import { RULEBOOKS, type GameKind } from '../../src/rules/registry';
import { isRefusal } from '../../src/rules/rulebook';
import { currentPlayer } from '../../src/rules/turtles/state';

const names = (count: number) => Array.from({ length: count }, (_, id) => `Åsa ${id}`);

const GAMES: [GameKind, object][] = [
  ['die', { names: [], sides: 1_000_000 }],
  ['diceGame', { names: names(1), rounds: 30, sides: 3 }],
  ['diceGame', { names: names(1), rounds: 30, dice: 3, sides: 2 }],
  ['multiplayerDiceGame', { names: names(3), rounds: 2, dice: 1, sides: 2 }],
  ['multiplayerDiceGame', { names: names(100), rounds: 3, dice: 10, sides: 6 }],
  ['pig', { names: names(3), goal: 30 }],
  ['pig', { names: names(100), goal: 10_000 }],
  ['turtles', { names: names(2), fieldCount: 4, pointTo: 'turtleOwner' }],
  ['turtles', { names: names(5), fieldCount: 20, pointTo: 'lastMover' }],
];

/** A game played at random and written down, as it would arrive over the wire. */
function exported(game: GameKind, setup: any, seed: number, length: number): Trace {
  const rules = RULEBOOKS[game];
  const random = JavaRandom.fromSeed(seed);
  const chance = new GameChance({}, random);
  let before: any = rules.start(setup, chance).state;
  const trace: Trace = { game, setup: writeTraceSetup(game, setup, before), steps: [] };
  for (let legal; (legal = rules.legalActions(before)).length > 0 && trace.steps.length < length;) {
    const type = legal[random.nextInt(legal.length)]!;
    const action = {
      type,
      ...(type === 'guess' && { guess: (setup.dice ?? 1) + random.nextInt(setup.sides) }),
      ...(type === 'makeMove' && { card: currentPlayer(before).cards[random.nextInt(5)] }),
    };
    const outcome = rules.apply(before, action, chance);
    if (isRefusal(outcome)) throw new Error(outcome.detail);
    const facts = [{ type: 'timedOut', playerId: 0 } as const, ...outcome.facts];
    trace.steps.push(writeTraceStep(game, { action, facts, before, after: outcome.state }));
    before = outcome.state;
  }
  return JSON.parse(JSON.stringify(trace));
}

function spoiled(value: any): unknown {
  if (Array.isArray(value)) return value.length === 0 ? [0] : value.slice(1);
  return typeof value === 'boolean' ? !value : value + 1;
}

test.each(GAMES)('an exported %s game passes a strict check, at any length', (game, setup) => {
  const traces = [1, 2, 3, 50, 600, 601, 602, 603].map((length) => exported(game, setup, length, length));
  const { results } = checkTraces(traces, { strict: true });
  expect(results.filter((result) => result.verdict !== 'pass')).toEqual([]);
});

test.each(GAMES)('every claim of an exported %s game is checked', (game, setup) => {
  const trace = exported(game, setup, 1, 60);
  for (const [index, step] of trace.steps.entries()) {
    for (const [key, value] of Object.entries(step.state!)) {
      const steps = trace.steps.with(index, { ...step, state: { ...step.state, [key]: spoiled(value) } });
      const [result] = checkTraces([{ ...trace, steps }], { strict: true }).results;
      expect(result).toMatchObject({ verdict: 'fail', step: index + 1, key });
    }
  }
});

test('a step holds what happened and the whole state', () => {
  const { setup, steps } = exported('pig', { names: ['Åsa', 'Łukasz'], goal: 100 }, 3, 1);
  const [value] = steps[0]!.rolls!;
  expect(setup).toEqual({ players: [{ name: 'Åsa' }, { name: 'Łukasz' }], goal: 100 });
  expect(steps).toEqual([
    {
      action: 'roll',
      playerId: 0,
      rolls: [value],
      state: { scores: [0, 0], currentPlayerId: 0, winnerIds: [], finished: false, pot: value, value },
    },
  ]);
});
