import { CORRECT_DICE, UNRULY_DICE, WRONG_DICE } from '../../fixtures/handins/dice';
import { CORRECT_TURTLES, WRONG_TURTLES } from '../../fixtures/handins/turtles';
import { grade } from './grade';

const WHOLE_CLASS_MS = 600_000;
let graded: ReturnType<typeof grade>;

describe('correct hand-ins', () => {
  const specs = [...CORRECT_DICE, ...CORRECT_TURTLES];
  beforeAll(() => void (graded = grade(specs)), WHOLE_CLASS_MS);

  test.each(specs)('$name passes', ({ name, from, says }) => {
    expect([...graded.resultsOf(name, 'fail'), ...graded.resultsOf(name, 'invalid')]).toEqual([]);
    const unattempted = [
      ...(from.includes('dice-gradable') ? [] : ['DiceGame: scenarios', 'PigGame: scenarios']),
      ...(/plain|nested/.test(from[0]) ? [] : ['MultiplayerDiceGame: takeTurn', 'MultiplayerDiceGame: getWinners']),
    ];
    expect(graded.namesOf(name, 'not-checked').sort()).toEqual(from[0].startsWith('dice') ? unattempted.sort() : []);
    if (says) expect(graded.notesOf(name)).toMatch(says);
  });

  test('the exit status is 0, though optional parts were not attempted', () => expect(graded.status).toBe(0));
});

describe('wrong hand-ins', () => {
  beforeAll(() => void (graded = grade([...WRONG_DICE, ...WRONG_TURTLES])), WHOLE_CLASS_MS);

  test.each([...WRONG_DICE, ...WRONG_TURTLES])('$name fails $fails', ({ name, fails, cannotRun, says }) => {
    expect(graded.namesOf(name, 'fail')).toEqual(fails);
    expect(graded.resultsOf(name, 'fail')[0].message).toMatch(says!);
    if (cannotRun) expect(graded.namesOf(name, 'invalid')).toEqual(cannotRun);
  });

  test('the exit status is 1', () => expect(graded.status).toBe(1));
});

describe('hand-ins that cannot be run', () => {
  beforeAll(() => void (graded = grade([...UNRULY_DICE, CORRECT_DICE[0]])), WHOLE_CLASS_MS);

  test.each(UNRULY_DICE)('$name loses only the checks that it disturbs', ({ name, cannotRun, says }) => {
    expect(graded.namesOf(name, 'invalid')).toEqual(cannotRun);
    expect(graded.resultsOf(name, 'invalid')[0].message).toMatch(says!);
    expect(graded.namesOf(name, 'pass')).toHaveLength(12 - cannotRun!.length);
  });

  test('a classmate is not affected', () => expect(graded.namesOf('plain', 'pass')).toHaveLength(12));

  test('the exit status is 2', () => expect(graded.status).toBe(2));
});
