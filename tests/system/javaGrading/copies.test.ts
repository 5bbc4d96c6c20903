import type { WordedHandIn } from '../../../src/grader/grader';
import { CLASSES, DIE, DIE_THAT_SHOWS_ZERO, filesOf, gradeAll, lostBy, PLAYER, sample } from './grader';

const FAIRNESS = ['Die: fair with six sides', 'Die: fair with other sizes'];
const GAME = sample('MultiplayerDiceGame');
const MENDED_LATER = { ...CLASSES, 'Die.java': DIE_THAT_SHOWS_ZERO, 'Die (1).java': DIE };
const WITH_OLD_FOLDER = {
  'gammal/Die.java': DIE_THAT_SHOWS_ZERO,
  'gammal/Player.java': PLAYER,
  'src/Die.java': DIE,
  'src/Player.java': PLAYER,
};
const SPOILT_LATER = { ...CLASSES, 'v2/Die.java': DIE_THAT_SHOWS_ZERO, 'v2/Player.java': PLAYER };

let graded: Record<string, WordedHandIn>;

beforeAll(async () => {
  graded = await gradeAll({
    oldFolder: WITH_OLD_FOLDER,
    numbered: MENDED_LATER,
    dated: filesOf(MENDED_LATER).map((file) => ({
      ...file,
      modified: new Date(file.path === 'Die.java' ? 2e12 : 1e12),
    })),
    usedByGame: {
      'a/Die.java': DIE_THAT_SHOWS_ZERO,
      'a/Player.java': PLAYER,
      'b/Die.java': DIE,
      'b/Player.java': PLAYER,
      'b/MultiplayerDiceGame.java': GAME,
    },
    spoiltLater: SPOILT_LATER,
    harmless: { ...CLASSES, 'Die (1).java': `${DIE}// handed in` },
    withTests: {
      ...CLASSES,
      'DieTest.java': 'class DieTest { void roll() {} }',
      'Checks.java': 'import org.junit.Test; class Checks { @Test void rollDice() {} @Test void addDie() {} }',
    },
    twoInOneFile: { ...CLASSES, 'More.java': 'class A { class Die {} } class B { class Die {} }' },
  });
}, 300_000);

test('a folder that is called old is passed over, and a note says that it matters', () => {
  expect(lostBy(graded.oldFolder)).toEqual([]);
  expect(graded.oldFolder.notes).toEqual([
    expect.stringContaining('Player: took Player in src/Player.java, not Player in gammal/Player.java.'),
    expect.stringContaining('Die: took Die in src/Die.java, not Die in gammal/Die.java.'),
    `The choice of copy changes the mark: with --choose "gammal", 2 requirements would no longer pass (${FAIRNESS.join('; ')}).`,
  ]);
  expect(graded.oldFolder.doubts).toEqual([]);
});

test('the later version is taken, by its time or else by its number', () => {
  expect(lostBy(graded.numbered)).toEqual([]);
  expect(graded.numbered.notes).toContainEqual(expect.stringContaining('with --choose "Die.java", 2 requirements'));
  expect(lostBy(graded.dated)).toEqual(FAIRNESS);
});

test('the copy that the game uses is taken', () => {
  expect(lostBy(graded.usedByGame)).toEqual([]);
  expect(graded.usedByGame.notes[1]).toContain('took Die in b/Die.java');
});

test('a copy that would do better is for a person to look at', () => {
  expect(graded.dated.doubts).toEqual([expect.stringContaining('"Die (1).java", 2 requirements would also pass')]);
  expect(graded.spoiltLater.doubts).toEqual([expect.stringContaining('"Die.java", 2 requirements would also pass')]);
});

test('a copy that makes no difference is only named', () => {
  expect(graded.harmless.notes).toEqual([expect.stringContaining('took Die in Die (1).java, not Die in Die.java.')]);
});

test('a test class is no candidate, and no candidate is listed twice', () => {
  expect(graded.withTests.notes).toEqual([]);
  expect(graded.twoInOneFile.notes[0]).toContain('took Die in Die.java, not Die in More.java. A teacher');
});

test('--choose does what the notes say', async () => {
  const chosen = await gradeAll({ folder: WITH_OLD_FOLDER }, { choices: ['gammal/', 'nowhere'] });
  expect(lostBy(chosen.folder)).toEqual(FAIRNESS);
  expect(chosen.folder).toMatchObject({ matchedChoices: ['gammal/'], doubts: [] });
  expect(lostBy((await gradeAll({ file: SPOILT_LATER }, { choices: ['Die.java'] })).file)).toEqual([]);
});
