import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { WordedHandIn } from '../../../src/grader/grader';
import { findJdk, QUICK_START } from '../../../src/grader/java/jvm/jdk';
import { parseClasspath } from '../../../src/grader/java/jvm/libraries';
import { packageFile } from '../../../src/support/packageFiles';
import { CLASSES, DIE, doing, edited, gradeAll, lostBy, PLAYER, resultOf, sample, writeFolder } from './grader';

const MULTIPLAYER = sample('MultiplayerDiceGame');
const withGame = (from: string, to: string) => ({
  ...CLASSES,
  'MultiplayerDiceGame.java': edited(MULTIPLAYER, from, to),
});
const shipped = (file: string) => readFileSync(packageFile('java', file), 'utf8');

const USES_LIBRARY = {
  ...CLASSES,
  'Die.java': `import course.*;${edited(DIE, 'random.nextInt(sides) + 1', 'Luck.upTo(sides)')}`,
};
const BROKEN_GAMES = {
  semicolon: withGame('winners.clear();', 'winners.clear()'),
  braceTooFew: withGame('return keyboard.nextInt();\n    }', 'return keyboard.nextInt();'),
  braceTooMany: withGame('return keyboard.nextInt();', 'return keyboard.nextInt(); }'),
  openComment: withGame('public class', '/* public class'),
  unknownName: withGame('winners.clear();', 'winers.clear();'),
};

const inFolders = (header: (folder: string) => string) =>
  Object.fromEntries(
    ['one', 'two'].flatMap((folder) =>
      Object.entries(CLASSES).map(([file, text]) => [`${folder}/${file}`, header(folder) + text]),
    ),
  );

let graded: Record<string, WordedHandIn>;

beforeAll(async () => {
  graded = await gradeAll({
    ...BROKEN_GAMES,
    semicolonInPlayer: { ...CLASSES, 'Player.java': edited(PLAYER, 'score++;', 'score++'), 'Multi.java': MULTIPLAYER },
    besideOtherWork: {
      ...CLASSES,
      'Sketch.java': 'class Sketch { public static void main(String[] args) { new Die(6).jump(); } }',
      'Notes.java': 'remember to hand in }}}',
      'Referee.java': shipped('client/Referee.java'),
      'Gradable.java': shipped('handout/Gradable.java'),
    },
    nestedTooDeep: doing(`score += ${'('.repeat(20_000)}0${')'.repeat(20_000)};`),
    noPlayer: { 'Die.java': DIE },
    onlyABrokenGame: { 'Main.java': 'class Main { void play( }' },
    onlyTheGame: { 'DiceGame.java': 'class DiceGame { public static void main(String[] args) { new Die(6); } }' },
    noClasses: { 'DiceGame.java': 'class DiceGame { public static void main(String[] args) {} }' },
    misspeltDie: { ...CLASSES, 'Player.java': PLAYER.replaceAll(/\bDie\b/g, 'Dice') },
    packages: inFolders((folder) => `package ${folder}; `),
    students: inFolders(() => ''),
    otherWork: { 'Hello.java': 'class Hello {}' },
    tooMany: Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [`${index}/Die.java`, DIE])),
    lacksLibrary: USES_LIBRARY,
  });
}, 300_000);

test('one missing semicolon is printed once, and the other requirements point to it', () => {
  const { results } = graded.semicolonInPlayer;
  expect(JSON.stringify(results).match(/Player.java:18: error: ';' expected/g)).toHaveLength(1);
  expect(lostBy(graded.semicolonInPlayer)).toEqual(Array(6).fill(expect.stringMatching(/^Player/)));
  expect(resultOf(graded.semicolonInPlayer)).toMatchObject({
    message: 'Player does not compile. See "Player: name".',
    file: 'Player.java',
    line: 18,
  });
});

test.each(Object.keys(BROKEN_GAMES))(
  'a MultiplayerDiceGame that does not compile (%s) is not called absent',
  (name) => {
    const ofGame = graded[name].results.filter((result) => result.name.startsWith('MultiplayerDiceGame'));
    expect(ofGame.length).toBeGreaterThanOrEqual(2);
    for (const result of ofGame) {
      expect(result).toMatchObject({ verdict: 'invalid', message: expect.stringContaining('does not compile') });
    }
    expect(lostBy(graded[name])).toEqual([]);
  },
);

test("broken side files, the service's client and the teacher's interface cost nothing", () => {
  expect(lostBy(graded.besideOtherWork)).toEqual([]);
  expect(graded.besideOtherWork.notes).toEqual([]);
});

test('a source that the compiler cannot take costs only its own class', () => {
  expect(resultOf(graded.nestedTooDeep, 'Player: name').message).toContain('too deeply nested');
  expect(resultOf(graded.nestedTooDeep, 'Die: roll').verdict).toBe('pass');
});

test('a missing class fails its requirements, but a folder with nothing of a lab cannot be checked', () => {
  expect(lostBy(graded.noPlayer)).toHaveLength(6);
  expect(resultOf(graded.noPlayer).verdict).toBe('fail');
  expect(graded.otherWork.results).toMatchObject([
    { verdict: 'invalid', message: expect.stringMatching(/no Die or Player/) },
  ]);
});

test('a game without the classes fails them, unless it does not compile, and then the error is shown', () => {
  expect(lostBy(graded.noClasses)).toHaveLength(10);
  expect(resultOf(graded.noClasses).verdict).toBe('fail');
  expect([...graded.onlyABrokenGame.results, ...graded.onlyTheGame.results]).toMatchObject([
    { verdict: 'invalid', message: expect.stringMatching(/Main does not compile.\nMain.java:1: error/) },
    { verdict: 'invalid', message: expect.stringContaining('does not compile. The class Die cannot be found.\n') },
  ]);
});

test('the missing symbol is named in the first line, of one requirement', () => {
  const firstLines = graded.misspeltDie.results.map(({ message }) => message.split('\n')[0]);
  expect(firstLines.filter((line) => line.includes('Dice cannot'))).toEqual([
    'Player does not compile. The class Dice cannot be found.',
  ]);
});

test('a package for each game is one solution, and a folder for each student is several', () => {
  expect(graded.packages).toMatchObject({ solvedFolders: [] });
  expect(graded.students).toMatchObject({ solvedFolders: ['one', 'two'] });
});

test('too many files are refused', () => {
  expect(graded.tooMany.results).toMatchObject([
    { verdict: 'invalid', message: expect.stringMatching(/over 1,000 Java files/) },
  ]);
});

test('a library is there if --classpath allows it', async () => {
  const luck =
    'package course; public class Luck { public static int upTo(int n) { return 1 + (int) (Math.random() * n); } }';
  const folder = writeFolder('lib', { 'Luck.java': luck });
  const { javac } = await findJdk();
  const quick = QUICK_START.map((option) => `-J${option}`);
  execFileSync(javac, [...quick, '-d', '.', 'Luck.java'], { cwd: folder });
  execFileSync(path.join(javac, '../jar'), [...quick, '-cf', 'course.jar', 'course'], { cwd: folder });

  const { allowed } = await gradeAll({ allowed: USES_LIBRARY }, { classpath: parseClasspath(path.join(folder, '*')) });
  expect(lostBy(allowed)).toEqual([]);
  expect(resultOf(graded.lacksLibrary, 'Die: sides').message).toMatch(/Die.java:13: error: cannot find symbol.*Luck/s);
});
