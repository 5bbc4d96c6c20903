import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Jdk } from '../jvm/jdk';
import type { SpawnJava } from './sandbox';

/** Runs Java with the user's rights. What a program saves by accident lands in a folder that goes when it ends. */
export function unsandboxed({ java }: Jdk): SpawnJava {
  // A program could read whatever is on the user's CLASSPATH as a resource.
  const env = { ...process.env, CLASSPATH: undefined, ...(process.platform === 'linux' && { LC_ALL: 'C.UTF-8' }) };
  return (args) => {
    const cwd = mkdtempSync(path.join(os.tmpdir(), 'referee-grade-'));
    const remove = (): void => {
      try {
        rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });
      } catch {
        // Whatever the program made of its folder, the class is still to be graded.
      }
    };
    const child = spawn(java, [`-Duser.home=${cwd}`, `-Djava.io.tmpdir=${cwd}`, ...args], { cwd, env });
    return child.on('exit', remove).on('error', remove);
  };
}
