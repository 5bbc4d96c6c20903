import assert from 'node:assert/strict';
import fc from 'fast-check';
import { GameChance, type ChancePosition } from '../../src/rules/chance/gameChance';
import { RULEBOOKS, GAME_KINDS } from '../../src/rules/registry';
import { isRefusal } from '../../src/rules/rulebook';
import { CARD_FACES, DECK, TURTLES } from '../../src/rules/turtles/card';
import type { TurtlesState } from '../../src/rules/turtles/state';
import { cardText } from '../support/play';

const names = (min: number, max: number) => fc.array(fc.string({ minLength: 1 }), { minLength: min, maxLength: max });
const between = (min: number, max: number) => fc.integer({ min, max });
const types = (...list: string[]) => list.map((type) => ({ type }));
const pointTo = fc.constantFrom('lastMover', 'turtleOwner');

const GAMES = {
  turtles: {
    setup: fc.record({ names: names(2, 5), fieldCount: between(4, 20), pointTo }),
    actions: [...types('newRound', 'winGame', 'newRace'), ...CARD_FACES.map((card) => ({ type: 'makeMove', card }))],
  },
  die: { setup: fc.record({ names: names(0, 0), sides: between(2, 1e6) }), actions: types('rollDie') },
  diceGame: {
    setup: fc.record({ names: names(1, 1), rounds: between(1, 20), sides: between(2, 6) }),
    actions: [0, 1, 2, 6, 7].map((guess) => ({ type: 'guess', guess })),
  },
  multiplayerDiceGame: {
    setup: fc.record({ names: names(1, 6), rounds: between(1, 20), sides: between(2, 8), dice: between(1, 4) }),
    actions: types('takeTurn'),
  },
  pig: { setup: fc.record({ names: names(2, 5), goal: between(1, 60) }), actions: types('roll', 'hold') },
};

const noSecureChance = {
  nextInt(): number {
    throw new Error('A seeded game used the secure generator');
  },
};

function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

function expectConserved({ availableCards, trashCards, players, board }: TurtlesState) {
  const cards = [...availableCards, ...trashCards, ...players.flatMap((player) => player.cards)];
  expect(cards.map(cardText).sort().join()).toBe(DECK.map(cardText).sort().join());
  expect(board.fields.flat().sort()).toEqual([...TURTLES].sort());
}

test.each(GAME_KINDS)('random play of %s keeps every invariant', (kind) => {
  const rules = RULEBOOKS[kind];
  const choices = fc.array(fc.nat(), { minLength: 150, maxLength: 150 });
  const property = fc.property(
    GAMES[kind].setup as fc.Arbitrary<any>,
    fc.maxSafeInteger(),
    choices,
    (setup, seed, picks) => {
      const first = new GameChance({ seed }, noSecureChance);
      let state = deepFreeze(rules.start(setup, first).state);
      let position: ChancePosition = first.position;

      for (const pick of picks) {
        if (kind === 'turtles') expectConserved(state as TurtlesState);
        expect(rules.unpack(setup, JSON.parse(JSON.stringify(rules.pack(state))))).toEqual(state);

        const advancing = GAMES[kind].actions.flatMap((action) => {
          const chance = new GameChance({ seed }, noSecureChance, position);
          const outcome = rules.apply(state, action, chance);
          if (!isRefusal(outcome) && outcome.facts.length > 0) return [{ action, outcome, chance }];
          // Not `expect`, which is too slow for every card of every move.
          assert.deepEqual(chance.position, position);
          if (!isRefusal(outcome)) assert.equal(outcome.state, state);
          return [];
        });
        expect([...new Set(advancing.map(({ action }) => action.type))]).toEqual(rules.legalActions(state));

        const chosen = advancing[pick % advancing.length];
        if (!chosen) return expect(rules.standing(state).finished).toBe(true);
        for (const fact of chosen.outcome.facts)
          expect(rules.narrate(fact, (id) => setup.names[id])).not.toContain('undefined');
        state = deepFreeze(chosen.outcome.state);
        position = chosen.chance.position;
      }
    },
  );
  fc.assert(property, { seed: 20261225, numRuns: 30 });
});
