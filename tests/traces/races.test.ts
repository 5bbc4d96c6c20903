import { checkTraces } from '../../src/traces/checkTraces';
import type { Trace, TraceSetup, TraceStep } from '../../src/contract/trace';
import { shuffled } from '../../src/rules/chance/chance';
import { JavaRandom } from '../../src/rules/chance/javaRandom';
import { deckOf, turtles } from './programs/turtles';

/** A long race that the program deals and draws for itself. */
function freeRace(seed: number, quirk = '', settings: TraceSetup = {}): Trace {
  const random = JavaRandom.fromSeed(seed);
  const ids = [0, 1, 2, 3, 4].slice(0, settings.players?.length ?? 2 + (seed % 4));
  const deck = shuffled(settings.cardSet ?? deckOf(2), random);
  const setup = {
    players: ids.map((id) => ({ name: `P${id}` })),
    fieldCount: 60,
    playingOrder: shuffled(ids, random),
    hands: ids.map((id) => deck.slice(id * 5, id * 5 + 5)),
    ...settings,
  };
  const act = turtles(setup, quirk);
  const steps: TraceStep[] = [];
  while (steps.length < 300 && !steps.at(-1)?.state?.fields?.at(-1)?.length) {
    const round = act({ action: 'newRound' });
    steps.push(round, act({ action: 'makeMove', card: round.state!.cards![random.nextInt(5)] }));
  }
  return { game: 'turtles', setup, steps };
}

const withoutCounts = (trace: Trace) => ({
  ...trace,
  steps: trace.steps.map((step) => ({
    ...step,
    state: { ...step.state, availableCardCount: null, trashCardCount: null },
  })),
});
const seeds = Array.from({ length: 20 }, (_, seed) => seed);
const check = (trace: unknown) => checkTraces([trace]).results[0]!;
const notPassing = (traces: unknown[]) =>
  checkTraces(traces, { strict: true }).results.filter((result) => result.verdict !== 'pass');

describe.each(['', 'reshuffles right after the last draw', 'reshuffles right after a move'])(
  'reshuffling: %s',
  (when) => {
    test('passes whether or not the counts show it', () => {
      const races = seeds.map((seed) => freeRace(seed, when));
      expect(notPassing([...races, ...races.map(withoutCounts)])).toEqual([]);
    });

    test.each([
      ['no card to spare', deckOf(1).slice(0, 10)],
      ['identical cards', Array(16).fill({ turtle: 'RED', move: -1 })],
    ])('passes with a declared deck of %s', (_, cardSet) => {
      const races = seeds.map((seed) => freeRace(seed, when, { cardSet, players: [{ name: 'a' }, { name: 'b' }] }));
      expect(notPassing([...races, ...races.map(withoutCounts)])).toEqual([]);
    });
  },
);

test('duplicated cards show in the draws alone', () => {
  const races = seeds.map((seed) => withoutCounts(freeRace(seed, 'keeps the trash after a reshuffle')));
  const found = checkTraces(races).results.map(({ verdict, key }) => `${verdict} ${key}`);
  expect(new Set(found)).toEqual(new Set(['fail drawn']));
});

test.each<[string, (setup: any) => unknown, string]>([
  ['a third copy of a card', (setup) => setup.hands[0].fill(setup.hands[0][0]), 'the deck has none left'],
  ['four cards', (setup) => setup.hands[1].pop(), 'Player 1 should be dealt 5 cards, but got 4'],
  ['a hand too few', (setup) => setup.hands.pop(), 'There should be 2 hands'],
  ['a player twice in the order', (setup) => (setup.playingOrder = [1, 1]), 'each of [0,1] once'],
  ['a move of 3', (setup) => (setup.hands[0][0] = { turtle: 'red', move: 3 }), 'a card RED +3'],
  ['a shared turtle', (setup) => (setup.players[0].turtle = 'BLUE'), 'Two players have the BLUE turtle'],
])('a deal with %s fails', (_, change, words) => {
  const race = freeRace(0);
  change(race.setup);
  expect(check(race)).toMatchObject({ verdict: 'fail', message: expect.stringContaining(words) });
});

test('a draw that only the hand shows is invalid', () => {
  const race = freeRace(0);
  delete race.steps[4]!.drawn;
  expect(check(race)).toMatchObject({
    verdict: 'invalid',
    message: expect.stringContaining('Step 5: "drawn" is missing'),
  });
});

test('a board of undeclared length is a note', () => {
  const race = freeRace(0, 'has a board of 10 fields', { fieldCount: undefined });
  expect(check(race)).toMatchObject({ verdict: 'pass', note: expect.stringContaining('"fieldCount"') });
});

describe('a race of one move', () => {
  const race = (ending: object[], settings: object = {}) => {
    const hands = [deckOf(1).slice(10, 15), deckOf(1).slice(0, 5)];
    const move = { action: 'makeMove', card: { turtle: 'RED', move: 1 } };
    const setup = { players: [{}, {}], fieldCount: 2, playingOrder: [0, 1], hands, ...settings };
    const again = { action: 'newRace', playingOrder: [1, 0], hands };
    return {
      game: 'turtles',
      setup,
      steps: [{ action: 'newRound' }, move, ...ending.map((step) => ({ ...again, ...step }))],
    };
  };
  const won = (winnerIds: number[]) => ({ action: 'winGame', state: { winnerIds } });

  test('goes to the declared owner under turtleOwner', () => {
    const settings = { pointTo: 'turtleOwner', players: [{ turtle: 'GREEN' }, { turtle: 'RED' }] };
    expect([[1], [0]].map((ids) => check(race([won(ids)], settings)).verdict)).toEqual(['pass', 'fail']);
  });

  test('may keep its winner into the next race, with a note', () => {
    expect(check(race([won([0]), { state: { winnerIds: [0] } }])).note).toContain('no winner until winGame');
    expect(check(race([won([0]), { state: { winnerIds: [1] } }])).verdict).toBe('fail');
  });
});
