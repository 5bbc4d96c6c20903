import { once } from 'node:events';
import pino from 'pino';
import { JobRunner } from '../../src/services/jobRunner';
import { Quarantine } from '../../src/services/quarantine';
import { RowLocked, type Database } from '../../src/storage/database';
import { HandInStore } from '../../src/storage/handInStore';
import { JobQueue } from '../../src/storage/jobQueue';
import { openDatabase } from '../../src/storage/openDatabase';
import { TournamentStore } from '../../src/storage/tournamentStore';
import { newDatabaseUrl } from '../support/database';
import { until } from '../support/until';

let database: Database;
beforeEach(async () => (database = await openDatabase(await newDatabaseUrl())));
afterEach(() => database.close());

const addHandIn = (id: string) =>
  database.run(({ handIn }) =>
    handIn.create({ data: { id, status: 'queued', progress: 0, leaseUntil: 0, turn: 0, filesHash: '', createdAt: 0 } }),
  );

async function jobs() {
  const rows = await database.run(async (client) => [
    ...(await client.handIn.findMany()),
    ...(await client.tournament.findMany()),
  ]);
  return Object.fromEntries(rows.map((row) => [row.id, row]));
}

/** One life of the service, which lasts until `isOver`. A job ends by itself only if `ends` says so. */
async function live(name: string, end: 'killed' | 'stopped', ends: string[], isOver: (begun: string[]) => unknown) {
  const host = { log: pino({ level: 'silent' }), quarantine: new Quarantine() };
  const begun: string[] = [];
  const runners = [new HandInStore(database, name).queue, new TournamentStore(database, name).queue].map(
    (queue: JobQueue) => {
      if (end === 'killed') queue.giveBack = async () => {};
      const work = async ({ id, signal }) => {
        begun.push(id);
        if (!ends.includes(id) && !signal.aborted) await once(signal, 'abort');
        signal.throwIfAborted();
        return {};
      };
      const finish = (id, result) => queue.finish(id, result);
      return new JobRunner(queue, { name, slots: 2, renewEveryMs: 1e6, work, finish }, host);
    },
  );
  await until(async () => Boolean(await isOver(begun)));
  await Promise.all(runners.map((runner) => runner.stop()));
  await database.run(async ({ handIn, tournament }) => {
    await handIn.updateMany({ data: { leaseUntil: 0 } });
    await tournament.updateMany({ data: { leaseUntil: 0 } });
  });
  return begun;
}

test('a job that kills the process gets three attempts, and those beside it are not given up with it', async () => {
  await addHandIn('killer');
  await addHandIn('neighbour');
  await new TournamentStore(database, '').create('tournament', []);
  await live('first', 'killed', [], (begun) => begun.length === 3);
  const innocent = ['neighbour', 'tournament'];
  for (const name of ['second', 'third']) {
    expect((await live(name, 'killed', innocent, (begun) => begun.includes('killer'))).at(-1)).toBe('killer');
  }
  const allEnded = async () => Object.values(await jobs()).every(({ status }) => status !== 'running');
  expect(await live('fourth', 'stopped', innocent, allEnded)).not.toContain('killer');
  expect(await jobs()).toMatchObject({
    killer: { status: 'failed', result: expect.stringContaining('died 3 times') },
    neighbour: { status: 'finished', interruptions: 1 },
    tournament: { status: 'finished', interruptions: 1 },
  });
});

test('clean restarts use up no attempt', async () => {
  await addHandIn('slow');
  for (const name of ['1', '2', '3', '4']) await live(name, 'stopped', [], (begun) => begun.length === 1);
  expect((await jobs()).slow).toMatchObject({ status: 'queued', interruptions: 0 });
});

test('a result that has to wait for a lock is stored, and its work is not done again', async () => {
  await addHandIn('held');
  const finish = jest.spyOn(JobQueue.prototype, 'finish').mockRejectedValueOnce(new RowLocked());
  const isFinished = async () => (await jobs()).held.status === 'finished';
  expect(await live('only', 'stopped', ['held'], isFinished).finally(() => finish.mockRestore())).toEqual(['held']);
});
