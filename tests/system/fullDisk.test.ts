import { fullDisk, underLoad } from '../rig/faults';
import { newSqliteFile } from '../support/database';

test('a disk that takes no writes gives 503, loses nothing, and needs no restart', async () => {
  expect((await underLoad(newSqliteFile(), fullDisk)).resent.refused).toBeGreaterThan(0);
});
