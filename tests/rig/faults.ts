import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { freePort } from './freePort';
import { startReferee, type ServerProcess } from './serverProcess';
import { Rollers } from './rollers';

interface Rig {
  readonly file: string;
  readonly rollers: Rollers;
  server: ServerProcess;
}

type Fault = (rig: Rig) => Promise<void>;

/** Applies the fault to a service under load, then proves that its log holds each answered roll once. */
export async function underLoad(file: string, fault: Fault): Promise<Rollers> {
  // One port for all its lives: between two, the rollers must not reach whoever was given the old one.
  const server = await startReferee(file, { PORT: String(await freePort()) });
  const rig: Rig = { file, server, rollers: new Rollers(() => rig.server.url) };
  try {
    await rig.rollers.start(16);
    await rig.rollers.progress(50);
    await fault(rig);
    await rig.rollers.progress(50);
    // Read from the disk, not from the cache of the process that answered.
    await restart(rig, 'SIGKILL');
    await rig.rollers.stopAndVerify();
    return rig.rollers;
  } finally {
    await rig.server.stop('SIGKILL');
  }
}

export function kills(count: number): Fault {
  return async (rig) => {
    for (let killed = 0; killed < count; killed++) {
      await restart(rig, 'SIGKILL');
      await rig.rollers.progress(randomInt(1, 300));
    }
  };
}

export const sigterm: Fault = async (rig) => {
  assert.equal(await restart(rig, 'SIGTERM'), 0, 'The exit status after SIGTERM');
};

export const lockedDatabase: Fault = async (rig) => {
  const intruder = new Sqlite(rig.file, { timeout: 30_000 });
  intruder.exec('BEGIN IMMEDIATE');
  await expectOutage(rig, () => intruder.close());
};

/** Linux only: forbids the running service to write past the first kilobyte of any file. */
export const fullDisk: Fault = async (rig) => {
  const limitFiles = (bytes: string): unknown =>
    execFileSync('prlimit', [`--pid=${rig.server.child.pid}`, `--fsize=${bytes}:`]);
  limitFiles('1024');
  await expectOutage(rig, () => limitFiles('unlimited'));
};

export const secondService: Fault = async ({ file }) => {
  await assert.rejects(startReferee(file), /Another referee is already using/);
};

export const corruptCopy: Fault = async ({ file }) => {
  const copy = `${file}.corrupt`;
  const reader = new Sqlite(file, { readonly: true });
  reader.prepare('VACUUM INTO ?').run(copy);
  reader.close();
  const size = statSync(copy).size;
  const damaged = readFileSync(copy).fill(0xff, size - 4096);
  writeFileSync(copy, damaged);
  await assert.rejects(startReferee(copy), /is corrupt/);
  assert(readFileSync(copy).equals(damaged), 'The corrupt file was changed');
};

async function restart(rig: Rig, signal: NodeJS.Signals): Promise<number | null> {
  const status = await rig.server.stop(signal);
  rig.server = await startReferee(rig.file, { PORT: new URL(rig.server.url).port });
  return status;
}

async function expectOutage({ rollers, server }: Rig, mend: () => unknown): Promise<void> {
  const health = async (): Promise<number> => (await fetch(`${server.url}/health`)).status;
  try {
    const target = rollers.resent.refused + 100;
    await rollers.until(() => rollers.resent.refused >= target);
    assert.equal(await health(), 503, '/health during the outage');
  } finally {
    mend();
  }
  assert.equal(await health(), 200, '/health after the outage');
}
