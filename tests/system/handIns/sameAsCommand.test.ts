import { readdirSync } from 'node:fs';
import path from 'node:path';
import { packageFile } from '../../../src/support/packageFiles';
import { writeHandIn, type HandInSpec } from '../../fixtures/handins/handin';
import { filesIn, formOf } from '../../rig/uploads';
import { zipOf } from '../../rig/zips';
import { referee, scratchFolder } from '../../support/command';
import { graded, HAND_IN_FLAGS, upload } from '../../support/handIns';
import { spawnServer } from '../../support/serverProcess';

const FIXTURES = packageFile('tests', 'fixtures');
/** Each is graded twice, which takes minutes for all of them. FIXTURE_STEP=1 does that. */
const STEP = Number(process.env.FIXTURE_STEP ?? 13);
const PATIENCE_MS = 900_000;

/** Whatever any file of fixtures exports, so that a new one is covered unasked. */
function everyFixture(): HandInSpec[] {
  const modules = readdirSync(FIXTURES, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  const exported = modules.flatMap((file) => Object.values<any>(jest.requireActual(path.join(FIXTURES, file))));
  return [...new Set(exported.flat().filter((value) => value?.name && value.from))];
}

test(
  'the route gives the results of the command on the fixtures, each as a zip or as a form',
  async () => {
    const parent = scratchFolder();
    const folders = everyFixture()
      .filter((_, index) => index % STEP === 0)
      .map((spec, index) => writeHandIn({ ...spec, name: `${index} ${spec.name.replace(/[^\w -]/g, '')}` }, parent));
    expect(folders.length).toBeGreaterThan(50 / STEP);

    const server = await spawnServer(undefined, {}, HAND_IN_FLAGS);
    const sent = [];
    for (const [index, folder] of folders.entries()) {
      const files = filesIn(folder);
      sent.push((await upload(server, index % 2 ? formOf(files) : await zipOf(files))).body);
    }
    const views = [];
    for (const each of sent) views.push(await graded(server, each));
    await server.stop();

    const { results, students } = JSON.parse(
      referee(['grade', '--format', 'json', ...folders], { timeout: PATIENCE_MS }).stdout,
    );
    for (const [index, view] of views.entries()) {
      const { name, verdict, score, maxScore, notes } = students[index];
      expect({ name, ...view }).toMatchObject({ name, verdict, score, maxScore, notes: expect.arrayContaining(notes) });
      expect(view.results.map((result) => ({ student: name, ...result }))).toEqual(
        results.filter(({ student }) => student === name),
      );
    }
  },
  PATIENCE_MS,
);
