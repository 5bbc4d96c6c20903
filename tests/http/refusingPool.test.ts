import { RefusingPool } from '../../src/services/refusingPool';

test('a thread that runs out of memory fails only its own task', async () => {
  const pool = new RefusingPool<any>('../tests/http/hoarder.cjs');
  const results = await Promise.allSettled([pool.run('double', 1), pool.run('hoard', null), pool.run('double', 2)]);
  await pool.close();
  expect(results).toMatchObject([{ value: 2 }, { reason: { code: 'too-large', status: 413 } }, { value: 4 }]);
});

test('a thread that cannot start fails each task, and leaves none waiting', async () => {
  const pool = new RefusingPool<any>('nothing.js');
  const results = await Promise.allSettled([pool.run('double', 1), pool.run('double', 2)]);
  await pool.close();
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
});
