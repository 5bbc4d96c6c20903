import fc from 'fast-check';
import { entryOf } from '../../src/course/archives/entry';
import { LIMITS, unpack } from '../../src/course/archives/unpack';
import { word } from '../../src/messages/wording';
import { zipOf } from '../rig/zips';
import { Desk } from './desk';
import { BAD_ROLL, GOOD } from './standInGrader';

async function unpacked(zip: Buffer, limits = {}, name = 'lab.zip') {
  const { files, notes, problems, holdsProgram } = await unpack([entryOf(name, zip)], { ...LIMITS, ...limits });
  return {
    paths: files.map(({ path }) => path),
    notes: notes.map((note) => word(note)),
    problems: problems.map((problem) => word(problem)),
    holdsProgram,
  };
}

/** For names that yazl refuses to write. */
const renamed = (zip: Buffer, from: string, to: string) =>
  Buffer.from(zip.toString('latin1').replaceAll(from, to), 'latin1');
const CENTRAL_HEADER = 'PK\x01\x02';
function patched(zip: Buffer, patch: (header: Buffer) => void) {
  patch(zip.subarray(zip.indexOf(CENTRAL_HEADER)));
  return zip;
}

test("an editor's project gives its sources alone", async () => {
  const project = await zipOf({
    'lab/src/Die (1).java': '',
    'lab/src/Player.java.txt': '',
    'lab/out/Die.class': '',
    'lab/lib/junit.jar': await zipOf({ 'Test.java': '' }),
    'lab/.history/Die.java': '',
    '__MACOSX/lab/src/._Die.java': '',
  });
  expect(await unpacked(project)).toMatchObject({
    paths: ['lab/src/Die (1).java', 'lab/src/Player.java.txt'],
    problems: [],
  });
});

test('a zip in a zip is opened, and so is a jar that is all there is', async () => {
  const inner = await zipOf({ 'Die.java': '' });
  expect((await unpacked(await zipOf({ 'a.ZIP': inner, 'Player.java': '' }))).paths).toEqual([
    'Player.java',
    'a.ZIP/Die.java',
  ]);
  expect((await unpacked(inner, {}, 'lab.jar')).paths).toEqual(['lab.jar/Die.java']);
});

test.each([
  ['../../x/Die.java', 'x/Die.java'],
  ['/tmp/xy/Die.java', 'tmp/xy/Die.java'],
  ['lab\\src\\Die.java', 'lab/src/Die.java'],
])('the name %s stays inside the hand-in', async (name, path) => {
  const zip = renamed(await zipOf({ 'aaaaaaa/Die.java': '' }), 'aaaaaaa/Die.java', name);
  expect((await unpacked(zip)).paths).toEqual([path]);
});

test('names are read as macOS and Windows write them', async () => {
  const unflagged = (zip: Buffer) => patched(zip, (header) => header.writeUInt16LE(0, 8));
  const mac = unflagged(await zipOf({ ['Tärning.java'.normalize('NFD')]: '' }));
  const windows = unflagged(renamed(await zipOf({ 'T_rning.java': '' }), 'T_rning', 'T\x84rning'));
  for (const zip of [mac, windows]) expect((await unpacked(zip)).paths).toEqual(['Tärning.java']);
});

test('a link in a zip is not followed', async () => {
  const zip = await zipOf({ 'Die.java': '../anna/Die.java' }, { mode: 0o120777 });
  expect(await unpacked(zip)).toMatchObject({ paths: [], notes: ['Die.java was not read: it is a link.'] });
});

const nested = async (depth: number): Promise<Buffer> =>
  zipOf(depth === 1 ? { 'Die.java': '' } : { 'in.zip': await nested(depth - 1) });
const large = 'x'.repeat(600_000);

test.each([
  [
    'a password',
    async () => patched(await zipOf({ 'Die.java': GOOD }), (header) => header.writeUInt16LE(1, 8)),
    {},
    'locked with a password',
  ],
  [
    'a flipped byte',
    async () => renamed(await zipOf({ 'Die.java': GOOD }, { compress: false }), 'class', 'clash'),
    {},
    'it is damaged',
  ],
  [
    'a false size',
    async () => patched(await zipOf({ 'Die.java': large }), (header) => header.writeUInt32LE(9, 24)),
    {},
    'too many bytes',
  ],
  [
    "Windows' method for large files",
    async () => patched(await zipOf({ 'Die.java': GOOD }), (header) => header.writeUInt16LE(9, 10)),
    {},
    'lab.zip was not read: it is packed with Deflate64. Unpack the zip',
  ],
  [
    'too many hidden files',
    () => zipOf({ 'A.java': '', '.a': '', '.b': '' }),
    { entriesWithHidden: 2 },
    'counting hidden',
  ],
  ['a huge source', () => zipOf({ 'Die.java': large + large }), {}, 'larger than 1 MB'],
  [
    'too much Java',
    () => zipOf({ 'A.java': large, 'B.java': large }),
    { sourceMegabytes: 1 },
    'more than 1 MB of Java',
  ],
  ['too many files', () => zipOf({ 'A.java': '', b: '', c: '' }), { entries: 2 }, 'more than 2 files'],
  [
    'too large an archive',
    () => zipOf({ 'A.java': '', b: large + large }, { compress: false }),
    { archiveMegabytes: 1 },
    'larger than 1 MB',
  ],
  ['too deep a nesting', async () => zipOf({ 'A.java': '', 'in.zip': await nested(3) }), {}, 'nested more than 3 deep'],
])('a zip with %s gives no source, and says why', async (_, zip, limits, cause) => {
  expect(await unpacked(await zip(), limits)).toMatchObject({ paths: [], problems: [expect.stringContaining(cause)] });
});

test('hidden files do not count as files', async () => {
  const zip = await zipOf({ 'Die.java': '', '.git/a': '', '.git/b': '', 'node_modules/c': '' });
  expect(await unpacked(zip, { entries: 1 })).toMatchObject({ paths: ['Die.java'], problems: [] });
});

test.each([
  ['a line break', '\r\n'],
  ['padding', '\0'.repeat(512)],
])('a download and a hand-in are read with %s after their end', async (_, tail) => {
  const padded = (zip: Buffer) => Buffer.concat([zip, Buffer.from(tail)]);
  const own = padded(await zipOf({ 'Die.java': GOOD }));
  const desk = new Desk().write({ 'all.zip': padded(await zipOf({ 'a_1_1_lab.zip': own, 'b_2_2_lab.zip': own })) });
  expect((await desk.grade(['all.zip'])).marks).toEqual({ 1: '4 / 4', 2: '4 / 4' });
});

test('the deepest nesting that is allowed is read', async () => {
  expect((await unpacked(await nested(LIMITS.depth))).paths).toEqual(['Die.java']);
});

test('a damaged zip never throws, and never gives altered source', async () => {
  const zip = await zipOf({ 'Die.java': GOOD.repeat(9) });
  const damage = fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(255), async (at, byte) => {
    const { files } = await unpack([entryOf('lab.zip', Buffer.from(zip).fill(byte, at, at + 1))]);
    for (const { bytes } of files) expect(String(bytes)).toBe(GOOD.repeat(9));
  });
  await fc.assert(damage, { seed: 1, numRuns: 300 });
});

test('what cannot be graded gets a row that says so and no mark, and the class goes on', async () => {
  const run = await new Desk().gradeZip({
    'a_1_1_lab.rar': 'Rar!',
    'b_2_2_lab.7z': '7z',
    'c_3_3_lab.zip': (await zipOf({ 'Die.java': GOOD })).subarray(0, 60),
    'd_4_4_lab.zip': await zipOf({ 'out/Die.class': '' }),
    'e_5_5_lab.pdf': '',
    'f_6_6_Die.java': 'crashes the grader',
    'g_7_7_Die.java': BAD_ROLL,
    'g_7_8_mended.rar': 'Rar!',
    'h_8_9_Die.java': GOOD,
    'h_8_10_pictures.rar': 'Rar!',
    'i_9_11_lab.zip': await zipOf({}),
  });
  expect(run.looks).toEqual({
    1: 'lab.rar was not read: only zip archives can be opened.',
    2: 'lab.7z was not read: only zip archives can be opened.',
    3: 'lab.zip was not read: it is damaged, or not a zip.',
    4: 'There are compiled .class files, but no .java file.',
    5: 'There is no .java file, only lab.pdf.',
    6: 'The grader could not finish: out of its depth',
    7: 'mended.rar was not read: only zip archives can be opened.',
    8: '',
    9: '',
  });
  expect(Object.values(run.marks)).toEqual(['', '', '', '', '', '', '', '4 / 4', '']);
  expect(run.summary).toContain('i (no files)');
});
