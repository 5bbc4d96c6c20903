import type { GradedHandIn } from '../../../src/grader/grader';
import { GUESSING } from '../../fixtures/games/guessing';
import { MULTIPLAYER } from '../../fixtures/games/multiplayer';
import { PIG } from '../../fixtures/games/pig';
import { TITLES, type GameKey } from '../../fixtures/games/specs';
import { WHOLE } from '../../fixtures/games/whole';
import { handInFiles, type HandInSpec } from '../../fixtures/handins/handin';
import { gradeAll, resultOf } from '../javaGrading/grader';

const WHOLE_CLASS_MS = 600_000;
const SPECS = [...GUESSING, ...MULTIPLAYER, ...PIG];
let graded: Record<string, GradedHandIn>;

const grade = (specs: readonly HandInSpec[], jobs: number) =>
  gradeAll(Object.fromEntries(specs.map((spec) => [spec.name, handInFiles(spec)])), { jobs });
const gameOf = (name: string, game: GameKey) => resultOf(graded[name], `${TITLES[game]}: game`);
const withVerdict = (...verdicts: string[]) => SPECS.filter(({ verdict }) => verdicts.includes(verdict));

beforeAll(async () => void (graded = await grade([...SPECS, ...WHOLE], 2)), WHOLE_CLASS_MS);

test.each(withVerdict('pass'))('$name passes', ({ name, game, notes, says = /^/ }) => {
  const { verdict, message, note = '', noteCodes = [] } = gameOf(name, game);
  expect({ verdict, noteCodes, message, note }).toMatchObject({
    verdict: 'pass',
    noteCodes: notes,
    note: expect.stringMatching(says),
  });
});

test.each(withVerdict('fail', 'invalid', 'not-checked'))('$name is $verdict', ({ name, game, verdict, says }) => {
  expect(gameOf(name, game)).toMatchObject({ verdict, message: expect.stringMatching(says!) });
});

test.each(WHOLE)('$name: each game gets its own verdict', ({ name, verdicts }) => {
  const games = Object.keys(TITLES) as GameKey[];
  expect(Object.fromEntries(games.map((game) => [game, gameOf(name, game).verdict]))).toEqual(verdicts);
});

test('each failure of a game that ran has a place, and a short transcript that ends with what was due', () => {
  for (const { name, game } of withVerdict('fail').filter(({ isUnplayable }) => !isUnplayable)) {
    const { file, line, transcript = [] } = gameOf(name, game);
    expect({ name, file, line, last: transcript.at(-1)?.kind }).toEqual({
      name,
      file: expect.stringMatching(/(Game|Pig|Main)\.java$/),
      line: expect.any(Number),
      last: 'expected',
    });
    expect(transcript.length).toBeLessThanOrEqual(35);
  }
});

test.each(SPECS.filter(({ line }) => line))('$name points at $line', (spec) => {
  const { file, line = 0 } = gameOf(spec.name, spec.game);
  const source = handInFiles(spec).find(({ path }) => path === file);
  expect(String(source?.bytes).split('\n')[line - 1]).toMatch(spec.line!);
});

test('a transcript holds all that is needed to repeat the fault', () => {
  const { file, line, transcript = [] } = gameOf('pig-swedish: a 1 wipes the score', 'pig');
  const all = (kind: string) => transcript.filter((each) => each.kind === kind).map(({ text }) => text);
  expect({ file, line }).toEqual({ file: 'PigGame.java', line: 34 });
  expect(all('typed').slice(0, 5)).toEqual(['2', 'Alva', 'Bosse', 'j', 'n']);
  expect(all('rolled').slice(-2)).toEqual(['5', '1']);
  expect(all('printed')).toContain('En etta! Potten är borta.');
  expect(all('expected')).toEqual(['Alva has 9 points.']);
});

test('a DiceGame that may have been rewritten for the extra challenge is put before the teacher', () => {
  const doubted = WHOLE.filter(({ name }) => graded[name].doubts.some((doubt) => /rewritten/.test(doubt)));
  expect(doubted.map(({ name }) => name)).toEqual(['DiceGame is the multiplayer game', 'only the extra challenges']);
});

test.each(SPECS.filter(({ hasFaultyPiece }) => hasFaultyPiece))('$name, and is charged there', ({ name }) => {
  const failed = graded[name].results.filter(
    (result) => result.verdict === 'fail' && /^(Die|Player):/.test(result.name),
  );
  expect(failed).not.toEqual([]);
});

test(
  'another run, one at a time, gives the same reports byte for byte',
  async () => {
    const specs = [...withVerdict('fail', 'invalid').filter((_, index) => index % 12 === 0), WHOLE[3]];
    const again = await grade(specs, 1);
    for (const { name } of specs) expect(JSON.stringify(again[name])).toBe(JSON.stringify(graded[name]));
  },
  WHOLE_CLASS_MS,
);
