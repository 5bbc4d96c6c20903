import { noteKindsOf } from '../../../src/grader/labs/labs';
import { CORRECT_DICE, WRONG_DICE } from '../../fixtures/handins/dice';
import { handInFiles } from '../../fixtures/handins/handin';
import { CORRECT_TURTLES, HANGING_TURTLES, WRONG_TURTLES } from '../../fixtures/handins/turtles';
import { gradeAll, resultOf } from '../javaGrading/grader';
import { gradeSpecs, named, WHOLE_CLASS_MS, type Graded } from './gradeSpecs';

const CORRECT = [...CORRECT_DICE, ...CORRECT_TURTLES];
const WRONG = [...WRONG_DICE, ...WRONG_TURTLES, ...HANGING_TURTLES];
const ALL = [...CORRECT, ...WRONG];

let graded: Graded;
beforeAll(async () => void (graded = await gradeSpecs(ALL)), WHOLE_CLASS_MS);

test.each(CORRECT)('$name passes', ({ name, from, says }) => {
  expect(graded.resultsOf(name, 'fail', 'invalid')).toEqual([]);
  const unattempted = [
    ...(from.includes('dice-gradable') ? [] : ['DiceGame: scenarios', 'PigGame: scenarios']),
    ...(/plain|nested/.test(from[0]) ? [] : ['MultiplayerDiceGame: takeTurn', 'MultiplayerDiceGame: getWinners']),
  ];
  expect(graded.namesOf(name, 'not-checked').sort()).toEqual(from[0].startsWith('dice') ? unattempted.sort() : []);
  if (says) expect(graded.notesOf(name)).toMatch(says);
});

test.each(WRONG)('$name loses only its own requirement', ({ name, fails = [], cannotRun = [], says }) => {
  expect([graded.namesOf(name, 'fail'), graded.namesOf(name, 'invalid')]).toEqual([fails, cannotRun]);
  expect(graded.resultsOf(name, fails.length > 0 ? 'fail' : 'invalid')[0].message).toMatch(says!);
  for (const line of graded.citedBy(name)) expect(line).toMatch(/\w/);
  expect(JSON.stringify(graded.resultsOf(name))).not.toContain('referee.harness');
});

test.each([
  ['sides-not-kept', 'sides = sides;'],
  ['shows-zero', 'nextInt(sides);'],
  ['shared-value', 'static int value'],
  ['shared-dice', 'static ArrayList<Die>'],
  ['starts-with-a-point', 'int score = 1'],
  ['constructor-gives-a-point', ' score = 1;'],
  ['value-rolls-again', 'rollDice();'],
  ['random-never-made', 'SecureRandom random;'],
  ['take-turn-runs-past-the-list', 'players.size()'],
  ['setter-does-nothing', 'void setScore('],
  ['no-list-for-the-dice', 'ArrayList<Die> dice;'],
  ['rolls-other-dice', 'new Die(6).roll()'],
  ['scores-a-guess', 'increaseScore()'],
  ['former-leaders-win', ' getWinners('],
  ['played-card-vanishes', ' makeMove('],
  ['never-reshuffles', ' newRound('],
  ['dealt-cards-stay-in-the-pile', ' newGame('],
  ['point-to-the-next-player', ' winGame('],
])('the problem of %s points at "%s"', (name, declaration) => {
  expect(graded.citedBy(name)[0]).toContain(declaration);
});

test.each(['plain', 'turtles', 'card-leaves-the-wrong-hand', 'dealt-cards-stay-in-the-pile'])(
  '%s draws no note',
  (name) => {
    expect(graded.notesOf(name).trim()).toBe('');
  },
);

test.each([
  ['dice', [...CORRECT_DICE, ...WRONG_DICE]],
  ['turtles', [...CORRECT_TURTLES, ...WRONG_TURTLES]],
] as const)('every note of the %s lab has a code that the lab lists', (lab, specs) => {
  const noted = specs.flatMap(({ name }) => graded.resultsOf(name)).filter(({ note }) => note);
  expect(noted.filter(({ noteCodes = [] }) => noteCodes.length === 0)).toEqual([]);
  const codes = new Set(noted.flatMap(({ noteCodes }) => noteCodes));
  expect(noteKindsOf(lab).map(({ code }) => code)).toEqual(expect.arrayContaining([...codes]));
});

describe('hand-ins whose messages quote chance', () => {
  const specs = named(ALL, 'one-twice-as-often', 'a-point-a-round', 'carries-nobody', 'hash-order-and-no-check');
  const reports = (run: Graded) => specs.map(({ name }) => run.resultsOf(name));

  test('get the same report in another run', async () => {
    expect(reports(await gradeSpecs(specs, { jobs: 1 }))).toEqual(reports(graded));
  });

  test('get the same verdicts on other examples with another seed', async () => {
    const other = await gradeSpecs(specs, { seed: 2 });
    for (const { name, fails } of specs) {
      expect(other.namesOf(name, 'fail')).toEqual(fails);
      expect(other.resultsOf(name, 'fail')).not.toEqual(graded.resultsOf(name, 'fail'));
    }
  });
});

test('a right console game passes with a faulty Die or Player', async () => {
  const specs = named(ALL, 'roll-only-returned', 'die-not-kept', 'value-is-the-sides');
  const played = await gradeAll(Object.fromEntries(specs.map((spec) => [spec.name, handInFiles(spec)])));
  const verdicts = specs.map(({ name }) => resultOf(played[name], 'MultiplayerDiceGame: game').verdict);
  expect(verdicts).toEqual(['pass', 'pass', 'pass']);
});
