import { setTimeout as sleep } from 'node:timers/promises';
import { AssignmentStore } from '../../src/storage/assignmentStore';
import type { Database } from '../../src/storage/database';
import { openDatabase } from '../../src/storage/openDatabase';
import { packed } from '../../src/support/packed';
import { newDatabaseUrl } from '../support/database';

let database: Database;
beforeEach(async () => (database = await openDatabase(await newDatabaseUrl())));
afterEach(() => database.close());

test('an attempt that is graded just as the next arrives gives way to it, with no deadlock', async () => {
  const store = new AssignmentStore(database, 'runner');
  await store.create({ id: 'lab', title: 'Lab', lab: 'dice', rubric: null, keyHash: null, requestHash: null });
  const attempt = (number: number) => [
    { id: `attempt-${number}`, studentId: 'anna', number, fingerprint: '', arrival: '{}', files: packed([]) },
  ];
  await store.change('lab', async (rows) => {
    await rows!.students.add([{ id: 'anna', state: '{}' }]);
    await rows!.students.addAttempts(attempt(1), 0);
  });
  expect(await store.queue.claim([])).toMatchObject({ id: 'attempt-1' });

  const complete = jest.fn();
  let finishing: Promise<void> | undefined;
  await store.change('lab', async (rows) => {
    finishing = store.finish({ id: 'attempt-1', assignmentId: 'lab' }, {}, complete);
    await sleep(150);
    await rows!.students.addAttempts(attempt(2), 0);
  });
  await finishing;
  expect(complete).not.toHaveBeenCalled();
  expect(await store.queue.claim([])).toMatchObject({ id: 'attempt-2' });
});
