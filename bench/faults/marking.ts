import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AssignmentView } from '../../src/contract/assignments';
import type { StudentView } from '../../src/contract/marking';
import { range } from '../../src/rules/lists';
import { Resender } from '../../tests/rig/resend';
import { ADMIN_TOKEN, startReferee } from '../../tests/rig/serverProcess';
import { zipOf } from '../../tests/rig/zips';

/** More than are stored in one transaction, so that a kill can fall within a download. */
const STUDENTS = range(45).map((index) => index + 1);
const MARKERS = 3;
const PAUSE_MS = 20;

const sourceIn = (round: number): string => `class Die {} // Round ${round}\n`;

/**
 * Kills the service while a teacher sends download after download and markers comment. Then proves that each student
 * has one attempt for each answered download and each answered decision once, and that the last round gets graded.
 */
export async function killsWhileMarking(file: string, kills: number): Promise<string> {
  let server = await startReferee(file);
  const client = new Resender(() => server.url, { Authorization: `Bearer ${ADMIN_TOKEN}` });
  const { id } = await client.send<AssignmentView>('POST', '/v1/assignments', { title: 'Lab', lab: 'dice' });
  const at = `/v1/assignments/${id}`;
  const answered = { downloads: 0, decisions: [] as string[] };

  async function download(): Promise<void> {
    const source = sourceIn(answered.downloads + 1);
    const files = Object.fromEntries(STUDENTS.map((student) => [`s_${student}_${student}_Die.java`, source]));
    await client.send('POST', `${at}/downloads`, await zipOf(files));
    answered.downloads++;
  }
  let sent = 0;
  async function decide(): Promise<void> {
    const student = 1 + (sent % STUDENTS.length);
    const comment = `${student} ${sent++}`;
    await client.send('POST', `${at}/students/${student}/decisions`, { comment });
    answered.decisions.push(comment);
  }
  let isKilling = true;
  async function repeat(request: () => Promise<void>): Promise<void> {
    for (; isKilling; await sleep(PAUSE_MS)) await request();
  }
  async function restart(): Promise<void> {
    await server.stop('SIGKILL');
    server = await startReferee(file);
  }
  async function kill(): Promise<void> {
    for (let killed = 0; killed < kills; killed++) {
      // A service that has just started takes a while over its first download.
      const before = answered.downloads;
      while (killed % 2 === 0 && answered.downloads === before) await sleep(PAUSE_MS);
      await sleep(randomInt(1, 500));
      await restart();
    }
    isKilling = false;
  }

  try {
    await download();
    await Promise.all([kill(), repeat(download), ...range(MARKERS).map(() => repeat(decide))]);
    await restart();
    while ((await client.send<AssignmentView>('GET', `${at}?wait=30`)).status !== 'ready');
    const comments: (string | undefined)[] = [];
    for (const student of STUDENTS) {
      const { attempts, sources, decisions } = await client.send<StudentView>('GET', `${at}/students/${student}`);
      assert.equal(attempts.length, answered.downloads, `The attempts of student ${student}`);
      assert.equal(sources[0]?.text, sourceIn(answered.downloads), `The graded work of student ${student}`);
      comments.push(...decisions.map(({ comment }) => comment));
    }
    assert.deepEqual(comments.sort(), answered.decisions.sort());
  } finally {
    await server.stop('SIGKILL');
  }
  return `${answered.downloads} answered downloads and ${answered.decisions.length} decisions, each stored once (resent: ${client.resent.lost} lost)`;
}
