import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { folderOnDisk } from '../tests/rig/scratch';
import { killAllServers, startProcess, startReferee } from '../tests/rig/serverProcess';
import { COSTLY_REQUESTS } from './load/costlyRequests';
import { measure, median, percentile, report, timed } from './load/measure';
import { pigPlayer } from './load/players';

const PAUSE_MS = 5;
const SECONDS = 3;

/** A slow move counts also for the moves that would have been sent while it waited, or a stall would hardly show. */
async function moveTimes(url: string, seconds: number): Promise<number[]> {
  const player = await pigPlayer(url);
  const times: number[] = [];
  for (const end = performance.now() + seconds * 1000; performance.now() < end; await sleep(PAUSE_MS)) {
    let time = await timed(() => player.move());
    do times.push(time);
    while ((time -= PAUSE_MS) >= PAUSE_MS);
  }
  player.close();
  return times;
}

async function main(only = ''): Promise<void> {
  // The write limit would soon turn the neighbour away, and so flatter the service.
  const { url } = await startReferee(path.join(folderOnDisk(), 'referee.db'), { WRITE_LIMIT: '0' });
  await measure(() => pigPlayer(url), 8, 2);
  for (const name of Object.keys(COSTLY_REQUESTS).filter((each) => each.includes(only))) {
    const idle = median(await moveTimes(url, 1));
    const neighbour = await startProcess(['--import', 'tsx', path.join(__dirname, 'load', 'neighbour.ts'), url, name]);
    const times = await moveTimes(url, SECONDS);
    if ((await neighbour.stop()) !== null) throw new Error(`The neighbour stopped sending ${name}.`);
    const figures = [idle, median(times), percentile(times, 0.99)].map((time) => time.toFixed(1));
    report(`Beside ${name} (idle, median, p99: ${figures.join(', ')} ms)`, median(times) / idle, { most: 5 });
    // Its last request may still be at work.
    await sleep(1000);
  }
}

void main(process.argv[2]).finally(killAllServers);
