import { copyOfRelease, expectWholeRelease, RELEASES } from '../support/releases';
import { spawnServer } from '../support/serverProcess';

test.each(RELEASES)('a database of %s opens whole, and its games go on', async (release) => {
  await expectWholeRelease(await spawnServer(copyOfRelease(release)), release);
});
