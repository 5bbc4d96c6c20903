import { symlinkSync } from 'node:fs';
import { zipOf } from '../rig/zips';
import { Desk } from './desk';
import { BAD_ROLL, GOOD } from './standInGrader';

const PLAIN = { out: undefined, rubric: undefined };
const NAMES = ['anna', 'bo', 'cecylia', 'david'];
const each = (pathOf: (name: string) => string, content: string | Buffer = GOOD) =>
  Object.fromEntries(NAMES.map((name) => [pathOf(name), content]));

test('folders that are named are a student each, with no marks and no change of name', async () => {
  const desk = new Desk().write({ 'anna/src/Die.java': GOOD, 'bo/src/Die.java': GOOD, 'ek/ekbo_1_2_Die.java': GOOD });
  const run = await desk.grade(['bo/src', 'anna/src'], PLAIN);
  expect(run.names).toEqual(['bo/src', 'anna/src']);
  expect([run.summary, run.report.students[0]!.standing]).toEqual([undefined, undefined]);
  expect((await desk.grade(['anna', 'ek', 'anna'], PLAIN)).names).toEqual(['anna', 'ek']);
});

test('--students subfolders takes folders and zips, the empty ones too, and no clutter', async () => {
  const desk = new Desk().write(
    {
      'anna/Die.java': GOOD,
      'bo.zip': await zipOf({ 'Die.java': BAD_ROLL }),
      'cecylia/': '',
      '.git/Die.java': GOOD,
      'notes.txt': '',
    },
    'class',
  );
  const run = await desk.grade(['class'], { students: 'subfolders' });
  expect(run.marks).toEqual({ anna: '4 / 4', bo: '1 / 4', cecylia: '' });
  expect(run.students.cecylia!.mark.status).toBe('missing');
  expect(run.warnings).toEqual([]);
});

test('--students files takes each source file', async () => {
  const run = await new Desk().write(each((name) => `class/${name}.java`)).grade(['class'], { students: 'files' });
  expect(run.names).toEqual(NAMES);
});

test("--students folders takes even a platform's names for one student's", async () => {
  const desk = new Desk().write({ 'submission/a_1_1_Die.java': GOOD, 'submission/b_2_2_Die.java': GOOD });
  expect((await desk.grade(['submission'], { students: 'folders' })).names).toEqual(['submission']);
});

describe('a class is known without --students', () => {
  test('as a zip of folders, also inside a folder', async () => {
    expect(
      (
        await new Desk().gradeZip(
          each((name) => `${name}/Die.java`),
          PLAIN,
        )
      ).names,
    ).toEqual(NAMES);
    expect(
      (
        await new Desk().gradeZip(
          each((name) => `lab 1/${name}/src/Die.java`),
          PLAIN,
        )
      ).names,
    ).toEqual(NAMES);
  });

  test('as a folder of zips, even if their names have numbers as on Canvas', async () => {
    const desk = new Desk().write(each((name) => `class/${name}_2026_01_lab.zip`, await zipOf({ 'Die.java': GOOD })));
    expect((await desk.grade(['class'], PLAIN)).names).toEqual(NAMES.map((name) => `${name}_2026_01_lab`));
  });

  test('as a folder of folders with --out, which may lie in it', async () => {
    const desk = new Desk().write(each((name) => `class/${name}/Die.java`));
    await desk.grade(['class'], { out: 'class/marks' });
    expect(await desk.grade(['class'], { out: 'class/marks' })).toMatchObject({ names: NAMES, warnings: [] });
  });

  test("and one so small that it may be one student's versions gets a warning", async () => {
    const run = await new Desk().gradeZip({ 'guess/Die.java': GOOD, 'pig/Die.java': GOOD });
    expect(run.warnings).toEqual([
      expect.stringMatching(/taken for a class of 2. For one student, add --students folders/),
    ]);
  });
});

test.each([
  [['lab/src/Die.java', 'lab/src/Player.java']],
  [['src/Die.java', 'gammal/Die.java']],
  [['v1/Die.java', 'v2/Die.java']],
  [['model/Die.java', 'game/DiceGame.java']],
])('a zip of %j is one student', async (paths) => {
  expect((await new Desk().gradeZip(Object.fromEntries(paths.map((path) => [path, GOOD])))).names).toEqual([
    'download',
  ]);
});

describe('a class is never silently one student', () => {
  test.each([
    ['a folder of folders', each((name) => `class/${name}/Die.java`), ['class'], PLAIN],
    ['a folder of files', each((name) => `class/${name}.java`), ['class'], {}],
    [
      'one of several paths',
      { ...each((name) => `class/${name}/Die.java`), 'eva/Die.java': GOOD },
      ['class', 'eva'],
      PLAIN,
    ],
    [
      'a section',
      { ...each((name) => `all/class/${name}/Die.java`), 'all/eva/Die.java': GOOD },
      ['all'],
      { students: 'subfolders' },
    ],
    [
      'late work beside a download',
      { 'in/bo_1_1_Die.java': GOOD, 'class/a/Die.java': GOOD, 'class/b/Die.java': GOOD },
      ['in', 'class'],
      {},
    ],
  ] as const)('as %s', async (_, files, paths, options) => {
    const { warnings } = await new Desk().write(files).grade([...paths], options);
    expect(warnings).toEqual([expect.stringMatching(/^class was graded as one student.*--students subfolders/)]);
  });
});

test('work that was dropped into a download is not lost silently', async () => {
  const desk = new Desk().write({ 'in/anna_1_1_Die.java': GOOD, 'in/bo_2_2_Die.java': GOOD, 'in/late/Die.java': GOOD });
  expect((await desk.grade(['in'])).warnings).toEqual([expect.stringMatching(/^late belongs to no student/)]);
});

test("a link does not borrow another's work", async () => {
  const desk = new Desk().write({ 'anna/Die.java': GOOD, 'bo/': '' });
  symlinkSync(desk.at('anna/Die.java'), desk.at('bo/Die.java'));
  const { students } = await desk.grade(['anna', 'bo']);
  expect(students.bo).toMatchObject({ mark: { text: '' }, notes: ['Die.java was not read: it is a link.'] });
});

test('pages get names of their own where letter case is not told apart, and none is a path', async () => {
  const desk = new Desk().write({ 'a/src/Die.java': GOOD, 'A/src/Die.java': GOOD });
  expect(await (await desk.grade(['a/src', 'A/src'])).feedback()).toEqual({
    'a_src.html': 'a/src',
    'A_src 2.html': 'A/src',
  });
});
