import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { parse } from 'csv-parse/sync';
import { requirementsOf } from '../../src/grader/labs/labs';
import { packageFile } from '../../src/support/packageFiles';
import { textsInZip, zipOf } from '../rig/zips';
import { assignmentAt } from '../support/assignments';
import { clientOf, outcome } from '../support/client';
import { referee, REFEREE, scratchFolder } from '../support/command';
import { spawnServer } from '../support/serverProcess';

const cwd = scratchFolder();
const manual = readFileSync(packageFile('docs', 'teachers', 'command.md'), 'utf8');
const block = (language: string) => RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(manual)![1]!;
const asPrinted = () =>
  spawnSync('sh', ['-c', block('sh').replace('npx referee', `"${process.execPath}" "${REFEREE}"`)], {
    cwd,
    encoding: 'utf8',
  });
const rowsOf = (file: string) =>
  parse<Record<string, string>>(readFileSync(path.join(cwd, file)), { columns: true, bom: true });
const marks = () =>
  Object.fromEntries(
    rowsOf('marks/gradebook.csv')
      .slice(1)
      .map((row) => [row.ID, row['Labb 1 (4711)']]),
  );
const example = (file: string) => readFileSync(packageFile('examples', 'canvas', 'submissions', file));
const anna = {
  'Die.java': example('berganna_101_9011_Die.java'),
  'Player.java': example('berganna_101_9012_Player.java'),
  'DiceGame.java': example('berganna_101_9013_DiceGame.java'),
};

describe("the manual's example", () => {
  let first: ReturnType<typeof asPrinted>;
  let firstMarks: Record<string, string>;
  let pages: Record<string, string>;
  beforeAll(async () => {
    symlinkSync(packageFile('examples'), path.join(cwd, 'examples'));
    first = asPrinted();
    firstMarks = marks();
    pages = await textsInZip(path.join(cwd, 'marks', 'feedback.zip'));
  }, 300_000);

  test("is the README's too, and prints what the manual shows", () => {
    expect(readFileSync(packageFile('README.md'), 'utf8')).toContain(block('sh'));
    expect(first).toMatchObject({ stdout: block('text'), stderr: '', status: 1 });
  });

  test('gives full marks despite a buggy extra, and none to those who need a look', () => {
    expect(firstMarks).toEqual({
      101: '100%',
      102: '83.3333%',
      103: '91.6667%',
      104: '100%',
      106: '100%',
      107: '100%',
      109: '91.6667%',
    });
  });

  test('shows a student their own fault and code, and nothing of the others', () => {
    const page = pages['lindbo_102_9021_feedback.java'];
    expect(Object.keys(pages)).toHaveLength(9);
    expect(page).toContain('a die of 6 sides shows 1 to 6');
    expect(page).toContain('slump');
    expect(page).not.toMatch(/Berg|Nowak|GENERATOR/);
  });

  test('is marked the same by the Python script, with HTTP alone', async () => {
    const server = await spawnServer();
    const files = ['gradebook.csv', 'submissions', 'rubric.yaml'].map((name) => `examples/canvas/${name}`);
    const env = { ...process.env, REFEREE_URL: server.url, ADMIN_TOKEN: server.adminToken };
    const script = ['examples/mark_class.py', 'Labb 1', 'dice', ...files];
    const { stdout } = await promisify(execFile)('python3', script, { cwd, env });
    await server.stop();
    expect(stdout).toMatch(/Demir, Elif \(105\): undecided\n {2}.*does not compile/);
    const out = /marks-\w+/.exec(stdout)![0];
    expect(rowsOf(`${out}/gradebook.csv`)).toEqual(rowsOf('marks/gradebook.csv'));
    const feedback = await textsInZip(path.join(cwd, out, 'feedback.zip'));
    expect(Object.keys(feedback)).toHaveLength(9);
    expect(Object.values(feedback).join()).toContain('a die of 6 sides shows 1 to 6');
  }, 300_000);

  test('takes the overrides that the manual shows', async () => {
    writeFileSync(path.join(cwd, 'marks', 'overrides.csv'), block('csv'));
    expect(asPrinted().stdout).not.toContain('Demir');
    expect(marks()).toEqual({ ...firstMarks, 103: '100%', 105: '91.6667%' });
    const pages = await textsInZip(path.join(cwd, 'marks', 'feedback.zip'));
    expect(pages['demirelif_105_9051_feedback.java']).toContain('A semicolon was missing.');
  });

  test('is opened by referee review, on loopback with a token, and the next run has its decisions', async () => {
    expect(referee(['review', 'examples'], { cwd }).stderr).toContain('holds no marked class');
    const review = spawn(process.execPath, [REFEREE, 'review', 'marks'], { cwd });
    try {
      const printed = String(await once(review.stdout, 'data'));
      const [, url, id, token] = /^(http:\/\/127\.0\.0\.1:\d+)\/marking\/#assignment=(\w+)&token=(\S+)/.exec(printed)!;
      const client = clientOf(() => url!);
      const lab = assignmentAt(client, id!);
      expect(outcome(await client.get(lab.path))).toBe('401 token-required');
      await lab.decided('110', { result: 6 }, { token });
      expect(asPrinted().stderr).toContain('Another referee is already using');
    } finally {
      review.kill('SIGINT');
    }
    expect(await once(review, 'exit')).toEqual([0, null]);
    asPrinted();
    expect(marks()[110]).toBe('50%');
  });
});

test("a Moodle download of students' zips fills a Swedish scale by the manual's rubric", async () => {
  const project = await zipOf(
    Object.fromEntries(Object.entries(anna).map(([name, bytes]) => [`labb/src/${name}`, bytes])),
  );
  const download = {
    'Åsa Öberg_71_assignsubmission_file/labb.zip': project,
    'Cecylia Nowak_72_assignsubmission_file/DiceGame.java.txt': example('nowakcecylia_103_9031_DiceGame.java'),
    'Bo Lind_73_assignsubmission_file/labb.zip': await zipOf({
      ...anna,
      'Die.java': example('lindbo_102_9021_Die.java'),
    }),
    'Ines Ros_74_assignsubmission_file/labb.zip': project.subarray(0, 200),
  };
  const rows = ['71,Åsa Öberg', '72,Cecylia Nowak', '73,Bo Lind', '74,Ines Ros'].map(
    (row) => `Deltagare${row},,"Underkänd\nGodkänd"\n`,
  );
  const folder = path.join(cwd, 'moodle');
  mkdirSync(folder);
  writeFileSync(path.join(folder, 'in.zip'), await zipOf(download));
  writeFileSync(path.join(folder, 'sheet.csv'), `Identifierare,Fullständigt namn,Betyg,Skala\n${rows.join('')}`);
  writeFileSync(path.join(folder, 'rubric.yaml'), block('yaml'));

  const { stdout } = referee(['grade', 'in.zip', '--gradebook', 'sheet.csv', '--rubric', 'rubric.yaml'], {
    cwd: folder,
  });
  expect(rowsOf('moodle/marks/gradebook.csv').map((row) => row.Betyg)).toEqual(['Godkänd', 'Godkänd', 'Underkänd', '']);
  expect(stdout).toContain('Ines Ros (74): labb.zip was not read: it is damaged');
});

test("an autograder's student cannot pose as a class and get the sum of its scores", async () => {
  const submission = path.join(cwd, 'submission');
  mkdirSync(submission);
  for (const name of ['a_1_1_lab.zip', 'b_2_2_lab.zip']) writeFileSync(path.join(submission, name), await zipOf(anna));
  const { score, tests } = JSON.parse(referee(['grade', submission, '--lab', 'dice', '--format', 'gradescope']).stdout);
  expect(tests.filter(({ name }: any) => name.endsWith('Die: roll'))).toHaveLength(1);
  expect(score).toBe(requirementsOf('dice').filter(({ optional }) => !optional).length);
});
