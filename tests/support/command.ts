import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { packageFile } from '../../src/support/packageFiles';

export const REFEREE = packageFile('dist', 'cli', 'main.js');

/** Runs the built command to its end. */
export function referee(args: string[], options: SpawnSyncOptions = {}) {
  return spawnSync(process.execPath, [REFEREE, ...args], {
    timeout: 100_000,
    maxBuffer: 2 ** 28,
    ...options,
    encoding: 'utf8',
  });
}

const folders: string[] = [];

/** A folder that is removed after the file's last test. */
export function scratchFolder() {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'referee-test-'));
  folders.push(folder);
  return folder;
}

afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));
