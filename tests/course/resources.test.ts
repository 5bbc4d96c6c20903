import { entryOf } from '../../src/course/archives/entry';
import { unpack } from '../../src/course/archives/unpack';
import { fingerprintOf } from '../../src/course/fingerprint';
import { keeping } from '../../src/course/record/keptVerdicts';
import { shownSources } from '../../src/course/shownSources';
import { word } from '../../src/messages/wording';

const GAME = { 'src/main/java/Game.java': 'class Game {}' };
const RULES = 'src/main/resources/rules.properties';

const unpacked = (texts: Record<string, string>) =>
  unpack(Object.entries(texts).map(([path, text]) => entryOf(path, Buffer.from(text))));

test('text resources are read beside the Java, and build files and pictures are not', async () => {
  const others = { 'pom.xml': '', 'gradle.properties': '', 'README.txt': '', 'src/main/resources/card.png': '' };
  const { files } = await unpacked({ ...GAME, ...others, [RULES]: 'hand=5' });
  expect(files.map(({ path }) => path)).toEqual([...Object.keys(GAME), RULES]);
  expect(shownSources(files, { verdicts: [] } as never).map(({ path }) => path)).toEqual(Object.keys(GAME));
});

test('resources alone are no hand-in', async () => {
  expect(await unpacked({ [RULES]: '' })).toMatchObject({ files: [], holdsProgram: false });
});

test('a resource past the limit costs only itself', async () => {
  const { files, notes, problems } = await unpacked({ 'src/words.txt': 'a'.repeat(2 ** 20 + 1), ...GAME, [RULES]: '' });
  expect([files.length, problems]).toEqual([2, []]);
  expect(notes.map((note) => word(note))).toEqual(['src/words.txt was not read: the resources are larger than 1 MB.']);
});

test("a changed resource is graded anew, and a teacher's decision on the Java still holds", async () => {
  const grade = jest.fn(async () => ({ results: [] }));
  const grader = keeping({ grade } as never, 'version', new Map());
  for (const text of ['hand=5', 'hand=5', 'hand=4']) {
    const { files } = await unpacked({ ...GAME, [RULES]: text });
    await grader.grade(files);
    expect(fingerprintOf(files)).toBe(fingerprintOf((await unpacked(GAME)).files));
  }
  expect(grade).toHaveBeenCalledTimes(2);
});
