import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync, cpSync } from 'node:fs';
import path from 'node:path';
import { packageFile } from '../../../src/support/packageFiles';
import { CORRECT_DICE, WRONG_DICE } from '../../fixtures/handins/dice';
import { writeHandIn, type HandInSpec } from '../../fixtures/handins/handin';
import { CORRECT_TURTLES, WRONG_TURTLES } from '../../fixtures/handins/turtles';
import { referee, scratchFolder } from '../../support/command';
import { grade } from './grade';

const ALL = [...CORRECT_DICE, ...WRONG_DICE, ...CORRECT_TURTLES, ...WRONG_TURTLES];
const sample = (name: string) => ALL.find((spec) => spec.name === name)!;
const samples = (...names: string[]) => names.map(sample);

function contentsOf(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => {
    const location = path.join(folder, file);
    return [file, statSync(location).isFile() && readFileSync(location, 'hex')];
  });
}

test('--point-to decides which way of scoring is right', () => {
  const graded = grade(samples('turtles', 'point-to-the-owner'), ['--point-to', 'turtleOwner']);
  expect(graded.namesOf('point-to-the-owner', 'pass')).toHaveLength(7);
  expect(graded.namesOf('turtles', 'fail')).toEqual(['Game: winGame and getResult']);
  expect(graded.notesOf('turtles')).toContain('With --point-to lastMover this would pass');
});

test('--deck requires that deck', () => {
  const graded = grade(samples('turtles', 'records-top-first'), ['--deck', '*-2,2x*-1,3x*+1,*+2']);
  expect(graded.namesOf('records-top-first', 'pass')).toHaveLength(7);
  expect(graded.resultsOf('turtles', 'fail')).toMatchObject([
    { name: 'Game: newGame', message: expect.stringMatching(/should have 35 cards.* hold 40/) },
  ]);
});

test('cards in a pile that cannot be seen are checked only against --deck', () => {
  const edits = [
    ['Engine', 'List<Card> availableCards', 'List<Object> availableCards'] as const,
    ['Engine', 'add(availableCards', 'add((Card) availableCards'] as const,
  ];
  const hidden: HandInSpec = { name: 'hidden', from: ['turtles-plain'], edits };
  expect(grade([hidden]).namesOf('hidden', 'not-checked')).toEqual(['Game: pile and trash']);
  const graded = grade(
    [hidden, { ...hidden, name: 'doubled', edits: [...edits, ...sample('trash-kept').edits!] }],
    ['--deck', 'standard'],
  );
  expect(graded.namesOf('hidden', 'pass')).toHaveLength(7);
  expect(graded.namesOf('doubled', 'fail')).toEqual(['Game: pile and trash']);
});

test('--strict fails departures from the rulings, and still not those of form', () => {
  const graded = grade(samples('pig-won-by-the-pot', 'points-start-over', 'throws-at-the-edges', 'swedish'), [
    '--strict',
  ]);
  expect(graded.namesOf('pig-won-by-the-pot', 'fail')).toEqual(['PigGame: scenarios']);
  expect(graded.namesOf('points-start-over', 'fail')).toEqual(['Game: further races']);
  expect(graded.namesOf('throws-at-the-edges', 'fail')).toEqual(['Game: makeMove']);
  expect(graded.namesOf('swedish', 'fail')).toEqual([]);
});

test('--choose takes the other candidate', () => {
  const name = 'a-player-for-each-game';
  const graded = grade(samples(name), ['--choose', 'multi/MultiplayerDiceGame.java']);
  expect(graded.notesOf(name)).toContain('took MultiplayerDiceGame in multi/');
  expect(graded.notesOf(name)).toContain("takeTurn(List, Scanner) was taken for the handout's takeTurn");
  expect(graded.status).toBe(0);
});

test('a hand-in is left as it was, nothing temporary remains, and the locale does not matter', () => {
  const scribbles = [
    'die',
    'antalSlag++;',
    'try { new java.io.File("kladd").createNewFile(); } catch (Exception e) {}',
  ] as const;
  const folder = writeHandIn({ ...sample('swedish'), edits: [scribbles] }, scratchFolder());
  const before = contentsOf(folder);
  const temporary = scratchFolder();
  const env = { ...process.env, LC_ALL: 'C', TMPDIR: temporary, TEMP: temporary };
  const { students } = JSON.parse(referee(['grade', '.', '--format', 'json'], { cwd: folder, env }).stdout);
  expect(students).toMatchObject([{ name: 'swedish', score: 10, maxScore: 10 }]);
  expect(contentsOf(folder)).toEqual(before);
  expect(readdirSync(temporary)).toEqual([]);
});

test("the service's client and the teacher's interface may lie in the hand-in", () => {
  const folder = writeHandIn(sample('with-both-games'), scratchFolder());
  cpSync(packageFile('java', 'client'), folder, { recursive: true });
  cpSync(packageFile('java', 'handout'), folder, { recursive: true });
  const { stdout } = referee(['grade', folder]);
  expect(stdout).toContain('14 of 14 passed');
  expect(stdout).not.toContain('Note');
});

test('a class becomes one CSV row a folder, with blanks for what is missing or was not attempted', () => {
  const parent = scratchFolder();
  const folders = samples('plain', 'shows-zero').map((spec) => writeHandIn(spec, parent));
  const zipped = path.join(parent, 'Åsa');
  mkdirSync(zipped);
  writeFileSync(path.join(zipped, 'lab.zip'), '');
  const { status, stdout } = referee(['grade', '--format', 'csv', ...folders, zipped]);
  expect(stdout.trimEnd().split('\r\n').slice(1)).toEqual([
    'plain,pass,12,12,1,1,1,1,1,1,1,1,1,1,,1,1,,,',
    expect.stringMatching(/^shows-zero,fail,10,12,1,1,0,0,1,/),
    expect.stringMatching(/^Åsa,invalid,0,.*lab.zip was not read: it is damaged, or not a zip/),
  ]);
  expect(status).toBe(1);
});

test('Gradescope gives no points for parts that were not attempted', () => {
  const { stdout } = referee(['grade', '--format', 'gradescope', writeHandIn(sample('swedish'), scratchFolder())]);
  const { score, tests } = JSON.parse(stdout);
  expect([score, tests.map((test: any) => test.max_score).join('')]).toEqual([10, '11111111110000']);
});

test('a missing class fails its requirements, but a folder with nothing of the lab cannot be checked', () => {
  const graded = grade([
    {
      name: 'no-player',
      from: ['dice-one-file'],
      edits: [
        ['Main', 'class Player {', '/*'],
        ['Main', 'public class Main', '*/ class Main'],
      ],
    },
    {
      name: 'other-work',
      from: ['dice-gradable'],
      edits: [
        ['DiceGame', 'implements Gradable.GuessingRules', ''],
        ['PigGame', 'implements Gradable.PigRules', ''],
      ],
    },
  ]);
  expect([graded.namesOf('no-player', 'pass').length, graded.namesOf('no-player', 'fail').length]).toEqual([4, 6]);
  expect(graded.namesOf('other-work', 'fail')).toEqual([]);
  expect(graded.resultsOf('other-work', 'invalid')[0].message).toMatch(/There is no Die or Player/);
});
