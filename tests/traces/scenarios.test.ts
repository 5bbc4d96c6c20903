import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { checkTraces } from '../../src/traces/checkTraces';
import { listScenarios, SCENARIO_SETS } from '../../src/traces/scenarios/scenarios';
import { GAME_KINDS, type GameKind } from '../../src/rules/registry';
import { traceOf, tracesOf } from './programs';

const FAULTS: Record<GameKind, string[]> = {
  die: ['forgets to add 1', 'does not store its roll'],
  diceGame: [
    'plays one round too many',
    'plays one round too few',
    'plays on after the end',
    'refuses the top face as a guess',
    'compares with the previous roll',
    'accepts a guess that is too high',
    'scores the number guessed',
    'resets the score on a miss',
  ],
  multiplayerDiceGame: [
    'rolls one die too many',
    'gives a point a round',
    'counts only the last die',
    'forgets earlier rounds',
    'drops tied winners',
    'keeps at most two winners',
    'keeps overtaken leaders',
    'lets the lowest score win',
    'plays on after the end',
  ],
  pig: [
    'clears the score on a 1',
    'banks the pot on a 1',
    'keeps the pot on a 1',
    'keeps the turn on a 1',
    'keeps only the last roll in the pot',
    'keeps the pot after a hold',
    'keeps the turn after a hold',
    'overwrites the score with the pot',
    'holds before rolling',
    'lets player 1 begin',
    'alternates between the first two players',
    'needs more than the goal',
    'needs exactly the goal',
    'wins one short of the goal',
    'always names player 0 the winner',
    'plays on after a win',
  ],
  turtles: [
    'plays in id order',
    'never draws',
    'draws at every newRound',
    'leaves the drawn card in the pile',
    'keeps the trash after a reshuffle',
    'accepts a card that is not in the hand',
    'keeps the played card',
    'discards both of two equal cards',
    'throws the played card away',
    'moves forward on every card',
    'stacks on the start',
    'carries nobody',
    'carries the whole stack',
    'turns the carried stack over',
    'lands underneath',
    'wraps round from the start',
    'loses a turtle past the finish',
    'gives the point to the next player',
    'knows only turtleOwner',
    'lets the top turtle lead',
    'sets the points to 1',
    'keeps the board for the next race',
    'keeps the trash for the next race',
  ],
};

/** Programs that follow the handout, but not one of our rulings. */
const DEPARTURES = {
  diceGame: ['takes any guess', 'charges a round for a refused guess'],
  pig: ['banks a winning pot at once', 'declares the win without banking'],
  turtles: [
    'has a board of 10 fields',
    'has a board of 6 fields',
    'has 42 cards',
    'races only owned turtles',
    'stays put rather than overshoot',
    'bounces back from the finish',
    'refuses a backward card on the start',
    'shuffles the trash in at every round',
    'checks no phase',
    'scores every winGame',
    'starts each race from no points',
    'knows only lastMover',
  ],
};

/** Programs that differ only in what does not matter. */
const STYLES = {
  ...Object.fromEntries(GAME_KINDS.map((game) => [game, ['']])),
  multiplayerDiceGame: ['', 'lists the winners backwards'],
  turtles: [
    '',
    'has three of each card',
    'reshuffles right after the last draw',
    'reshuffles right after a move',
    'shows the next hand after a move',
  ],
};

const cases = (quirks: Record<string, string[]>) =>
  Object.entries(quirks).flatMap(([game, names]) => names.map((name) => [game as GameKind, name] as const));

/** What the trace format says does not matter, taken out, so that two traces of one game compare equal. */
function essence({ state, ...step }: any) {
  const [start, ...rest] = state.fields ?? [];
  const cards = state.cards?.map((card: unknown) => JSON.stringify(card)).sort();
  return { ...step, state: { ...state, cards, fields: start && [start.toSorted(), ...rest] } };
}

test.each(cases(STYLES))('a right %s program passes every scenario, strictly: %s', (game, style) => {
  const { passed, results } = checkTraces(tracesOf(game, style), { require: `${game}-1`, strict: true });
  expect(results.filter((result) => result.verdict !== 'pass' || result.note)).toEqual([]);
  expect(passed).toBe(true);
});

test.each(cases(FAULTS))('a %s program that %s fails where it first differs from a right one', (game, fault) => {
  const right = tracesOf(game);
  const wrong = tracesOf(game, fault);
  const firstDifferences = wrong.map(
    ({ steps }, index) =>
      steps.findIndex((step, at) => !isDeepStrictEqual(essence(step), essence(right[index]!.steps[at]))) + 1,
  );
  const { results } = checkTraces(wrong);
  const failures = results.flatMap((result, index) => (result.verdict === 'fail' ? [index] : []));

  expect(failures).not.toEqual([]);
  expect(failures.map((index) => results[index]!.step)).toEqual(failures.map((index) => firstDifferences[index]));
  expect(checkTraces(wrong, { strict: true }).results.map(({ step = 0 }) => step)).toEqual(firstDifferences);
});

test.each(cases(DEPARTURES))('a %s program that %s gets a note, and fails only a strict check', (game, departure) => {
  const traces = tracesOf(game, departure);
  const { results } = checkTraces(traces);
  const noted = results.flatMap((result, index) => (result.note ? [listScenarios({ game })[index]!.basis] : []));

  expect(results.filter((result) => result.verdict !== 'pass')).toEqual([]);
  expect(new Set(noted)).toEqual(new Set(['ruling']));
  expect(checkTraces(traces, { strict: true }).passed).toBe(false);
});

test('a scenario handed back as it came is invalid', () => {
  const { results } = checkTraces(listScenarios().map((scenario) => ({ ...scenario, scenario: scenario.name })));
  expect(new Set(results.map((result) => result.verdict))).toEqual(new Set(['invalid']));
});

test('scenario names are unique', () => {
  const names = listScenarios().map((scenario) => scenario.name);
  expect(new Set(names).size).toBe(names.length);
});

test('released sets never change', () => {
  const digest = (set: string) =>
    createHash('sha256')
      .update(JSON.stringify(listScenarios({ set })))
      .digest('hex');
  expect(Object.fromEntries(SCENARIO_SETS.map((set) => [set, digest(set).slice(0, 16)]))).toEqual({
    'turtles-1': 'fd20e5249eba0da6',
    'die-1': 'b25331cf4dac0569',
    'diceGame-1': 'a76c075ca14cd959',
    'multiplayerDiceGame-1': 'bb55b4c9f0ebb174',
    'pig-1': '5fbc4dd9b48617a8',
  });
});

test('a scenario’s early newRace cannot be answered by abandoning the race', () => {
  const trace = traceOf('turtles', 'turtles-early-race');
  const steps = trace.steps.map((step) => ({ ...step, abandon: step.action === 'newRace' }));
  expect(checkTraces([{ ...trace, steps }]).results).toMatchObject([{ verdict: 'fail', key: 'abandon' }]);
});
