import { execFile } from 'node:child_process';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { HandInView } from '../src/contract/handIns';
import { findJdk } from '../src/grader/java/jvm/jdk';
import { range } from '../src/rules/lists';
import { packageFile } from '../src/support/packageFiles';
import { folderOnDisk } from '../tests/rig/scratch';
import { ADMIN_TOKEN, killAllServers, startReferee } from '../tests/rig/serverProcess';
import { filesIn } from '../tests/rig/uploads';
import { zipOf } from '../tests/rig/zips';
import { measure, median, percentile, report, residentMegabytes, timed } from './load/measure';
import { pigPlayer } from './load/players';

const QUEUED = Number(process.env.STUDENTS ?? 200);
const ROUNDS = 7;
const FOLDER = packageFile('examples', 'handins', 'alva');
const WORK = filesIn(FOLDER);
/** Rounds, sides, a name and the guesses. */
const ANSWERS = '3\n6\nAda\n1\n2\n3\n';

const run = promisify(execFile);

/** What a student does at a terminal: compile it, and play one game. */
async function bareJavacAndJava(): Promise<void> {
  const { javac, java } = await findJdk();
  const classes = folderOnDisk();
  await run(javac, ['-encoding', 'UTF-8', '-d', classes, ...Object.keys(WORK)], { cwd: FOLDER });
  const game = run(java, ['-cp', classes, 'DiceGame']);
  game.child.stdin?.end(ANSWERS);
  await game;
}

const zipFor = (student: number): Promise<Buffer> => zipOf({ ...WORK, 'Own.java': `class Own${student} {}` });

async function send(url: string, student: number, zip: Buffer): Promise<HandInView> {
  const headers = { Authorization: `Bearer ${ADMIN_TOKEN}`, 'Content-Type': 'application/zip' };
  const answer = await fetch(`${url}/v1/hand-ins?student=${student}`, { method: 'POST', headers, body: zip });
  if (!answer.ok) throw new Error(await answer.text());
  return (await answer.json()) as HandInView;
}

async function passes(url: string, view: HandInView): Promise<void> {
  while (view.status === 'queued' || view.status === 'running')
    view = (await (await fetch(`${url}/v1/hand-ins/${view.id}?wait=60`)).json()) as HandInView;
  if (view.verdict !== 'pass') throw new Error(`Correct work did not pass: ${JSON.stringify(view)}`);
}

async function oneHandIn(url: string): Promise<void> {
  const [bare, overHttp]: [number[], number[]] = [[], []];
  for (const round of range(ROUNDS)) {
    const zip = await zipFor(round);
    overHttp.push(await timed(async () => passes(url, await send(url, round, zip))));
    // So that neither is slowed by the other's tidying up.
    await sleep(500);
    bare.push(await timed(bareJavacAndJava));
  }
  report('A bare javac and java, median ms', median(bare));
  report('One hand-in over HTTP, upload to results, median ms', median(overHttp));
  report('That, as a multiple of the bare', median(overHttp) / median(bare), { most: 2 });
  report('The first after the start, as a multiple', (overHttp[0] ?? NaN) / median(bare), { most: 2 });
}

/** All students send at the same instant, and each then waits in a long poll. */
async function movesBesideAQueue(url: string): Promise<void> {
  const zips = await Promise.all(range(QUEUED).map(zipFor));
  await measure(() => pigPlayer(url), 1, 1);
  const player = await pigPlayer(url);
  const times: number[] = [];
  let isQueued = true;
  const playing = (async (): Promise<void> => {
    for (; isQueued; await sleep(10)) times.push(await timed(() => player.move()));
  })();
  const elapsed = await timed(() =>
    Promise.all(zips.map(async (zip, student) => passes(url, await send(url, student, zip)))),
  ).finally(() => (isQueued = false));
  await playing;
  player.close();
  report(`${QUEUED} hand-ins sent at once, until the last is graded, s`, elapsed / 1000);
  report(`${times.length} live moves meanwhile, 99th percentile, ms`, percentile(times, 0.99), { most: 100 });
  report('The slowest of them, ms', Math.max(...times));
}

async function main(): Promise<void> {
  const { url, child, stop } = await startReferee(
    path.join(folderOnDisk(), 'referee.db'),
    {},
    { flags: ['--hand-ins'] },
  );
  await oneHandIn(url);
  await movesBesideAQueue(url);
  report('Peak resident MB of the service, without its JVMs', residentMegabytes(child.pid, 'VmHWM'));
  await stop();
}

void main().finally(killAllServers);
