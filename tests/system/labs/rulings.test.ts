import { parseDeck } from '../../../src/grader/labs/turtles/cards';
import { CORRECT_DICE } from '../../fixtures/handins/dice';
import type { HandInSpec } from '../../fixtures/handins/handin';
import { CORRECT_TURTLES, WRONG_TURTLES } from '../../fixtures/handins/turtles';
import { gradeSpecs, named, type Graded } from './gradeSpecs';

const ALL = [...CORRECT_DICE, ...CORRECT_TURTLES, ...WRONG_TURTLES];

describe('with --strict and --deck standard', () => {
  const edits = [
    ['Engine', 'List<Card> availableCards', 'List<Object> availableCards'] as const,
    ['Engine', 'add(availableCards', 'add((Card) availableCards'] as const,
  ];
  const hidden: HandInSpec = { name: 'hidden', from: ['turtles-plain'], edits };
  const doubled = { ...hidden, name: 'doubled', edits: [...edits, ...named(ALL, 'trash-kept')[0].edits!] };
  const departures = [
    ['pig-won-by-the-pot', 'PigGame: scenarios'],
    ['points-start-over', 'Game: further races'],
    ['throws-at-the-edges', 'Game: makeMove'],
    ['cheat-costs-the-turn', 'Game: illegal card'],
  ];

  let graded: Graded;
  beforeAll(async () => {
    const specs = named(ALL, 'swedish', 'records-top-first', ...departures.map(([name]) => name));
    graded = await gradeSpecs([...specs, hidden, doubled], { strict: true, deck: parseDeck('standard') });
  });

  test.each(departures)('%s departs from a ruling, and fails %s', (name, requirement) => {
    expect(graded.namesOf(name, 'fail')).toEqual([requirement]);
  });

  test('a departure of form still passes', () => expect(graded.namesOf('swedish', 'pass')).toHaveLength(10));

  test('another deck fails', () => {
    expect(graded.resultsOf('records-top-first', 'fail')[0]).toMatchObject({
      name: 'Game: newGame',
      message: expect.stringMatching(/should have 40 cards.* hold 35/),
    });
  });

  test('cards in a pile that cannot be seen are checked against the deck, and without one not at all', async () => {
    expect(graded.namesOf('hidden', 'pass')).toHaveLength(7);
    expect(graded.namesOf('doubled', 'fail')).toEqual(['Game: pile and trash']);
    expect((await gradeSpecs([hidden])).namesOf('hidden', 'not-checked')).toEqual(['Game: pile and trash']);
  });
});

test('--point-to decides which way of scoring is right', async () => {
  const graded = await gradeSpecs(named(ALL, 'turtles', 'point-to-the-owner'), { pointTo: 'turtleOwner' });
  expect(graded.namesOf('point-to-the-owner', 'pass')).toHaveLength(7);
  expect(graded.namesOf('turtles', 'fail')).toEqual(['Game: winGame and getResult']);
  expect(graded.notesOf('turtles')).toContain('With --point-to lastMover this would pass');
});
