import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AssignmentView } from '../src/contract/assignments';
import { itemAt, range } from '../src/rules/lists';
import { ADMIN_TOKEN, killAllServers, startReferee, type ServerProcess } from '../tests/rig/serverProcess';
import { grade, mark, rowsOf, scratch, STUDENTS, writeDownload, writeStudent } from './load/classes';
import { measure, median, percentile, report, timed } from './load/measure';
import { pigPlayer } from './load/players';
import { watchMemory } from './load/treeMemory';

const FILES = ['gradebook.csv', 'marks.csv', 'feedback.zip', 'report.html'];
const DECISIONS = 300;

async function call(url: string, method = 'GET', body?: Buffer | string): Promise<Buffer> {
  const answer = await fetch(url, { method, body, headers: { Authorization: `Bearer ${ADMIN_TOKEN}` } });
  if (!answer.ok) throw new Error(await answer.text());
  return Buffer.from(await answer.arrayBuffer());
}

const viewIn = (answer: Buffer): AssignmentView => JSON.parse(String(answer)) as AssignmentView;

const start = (name: string): Promise<ServerProcess> =>
  startReferee(path.join(scratch, name), {}, { flags: ['--jobs', '2'] });

/** From the sheet and the download to the four files. Answers with the assignment's address. */
async function markOverHttp(url: string): Promise<string> {
  const { id } = viewIn(await call(`${url}/v1/assignments`, 'POST', JSON.stringify({ title: 'Lab', lab: 'dice' })));
  const at = `${url}/v1/assignments/${id}`;
  await call(`${at}/sheet`, 'PUT', readFileSync(path.join(scratch, 'sheet.csv')));
  await call(`${at}/downloads`, 'POST', readFileSync(path.join(scratch, 'download.zip')));
  while (viewIn(await call(`${at}?wait=60`)).status !== 'ready');
  for (const name of FILES) writeFileSync(path.join(scratch, name), await call(`${at}/${name}`));
  return at;
}

async function againstTheCommand(folders: readonly string[]): Promise<void> {
  const command = await mark(folders, 'class');
  const { url, stop } = await start('class.db');
  const seconds = (await timed(() => markOverHttp(url))) / 1000;
  await stop();
  const [overHttp, byCommand] = ['gradebook.csv', 'class/gradebook.csv'].map((file) => JSON.stringify(rowsOf(file)));
  if (overHttp !== byCommand) throw new Error('The service gave other marks than the command.');
  report(`Seconds for ${folders.length} students with the command`, command.seconds);
  report('Seconds over HTTP', seconds);
  report('Times the command', seconds / command.seconds, { most: 1.15 });
}

/** Students who have the same files share their verdicts, so the service stores results faster than Java could give them. */
async function aLargeClass(folders: readonly string[]): Promise<void> {
  const count = 10 * folders.length;
  await writeDownload(range(count).map((index) => itemAt(folders, index % folders.length)));
  const { url, child, stop } = await start('large.db');
  const peak = watchMemory(child.pid);
  await measure(() => pigPlayer(url), 1, 1);
  const player = await pigPlayer(url);
  const [moves, decisions]: [number[], number[]] = [[], []];
  let isMarking = true;
  const play = async (): Promise<void> => {
    for (; isMarking; await sleep(10)) moves.push(await timed(() => player.move()));
  };
  const markAndDecide = async (): Promise<void> => {
    const at = await markOverHttp(url);
    for (const index of range(DECISIONS)) {
      const decision = JSON.stringify({ requirement: 'Die: roll', result: 'pass', comment: `Seen, ${index}` });
      decisions.push(await timed(() => call(`${at}/students/${(7 * index) % count}/decisions`, 'POST', decision)));
    }
  };
  const elapsed = await timed(() => Promise.all([play(), markAndDecide().finally(() => (isMarking = false))]));
  player.close();
  report(`Seconds for ${count} students and ${DECISIONS} decisions`, elapsed / 1000);
  report('A decision among them, median ms', median(decisions));
  report('A decision among them, 99th percentile, ms', percentile(decisions, 0.99), { most: 100 });
  report('Peak MB of the service, with the Java processes', peak(), { most: 1000 });
  report(`${moves.length} live moves meanwhile, 99th percentile, ms`, percentile(moves, 0.99), { most: 100 });
  report('The slowest of them, ms', Math.max(...moves));
  await stop();
}

async function main(): Promise<void> {
  const folders = range(STUDENTS).map(writeStudent);
  // The first run on a machine compiles the harness.
  await grade(folders.slice(0, 1));
  await againstTheCommand(folders);
  await aLargeClass(folders);
}

void main().finally(killAllServers);
