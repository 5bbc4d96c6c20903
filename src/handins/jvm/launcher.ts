import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { GradeSettings } from '../settings';
import { compiledHarness } from './harness';
import { JavaProcess } from './javaProcess';
import { findJdk, QUICK_START } from './jdk';

const STUDENT_OPTIONS = [
  '-Xmx256m',
  '-Djava.awt.headless=true',
  '-Duser.language=en',
  '-XX:+UnlockExperimentalVMOptions',
  '-XX:hashCode=2',
];

export interface Launcher {
  startCompiler(this: void): JavaProcess;
  startStudentJvm(this: void): JavaProcess;
}

export async function openLauncher({ timeoutSeconds }: GradeSettings, signal: AbortSignal): Promise<Launcher> {
  const jdk = await findJdk();
  const harness = await compiledHarness(jdk);
  const start = (args: readonly string[]): JavaProcess => {
    signal.throwIfAborted();
    const cwd = mkdtempSync(path.join(os.tmpdir(), 'referee-grade-'));
    const child = spawn(jdk.java, [...QUICK_START, '-cp', harness, ...args], { cwd, signal, killSignal: 'SIGKILL' });
    child.on('exit', () => rmSync(cwd, { recursive: true, force: true, maxRetries: 5 }));
    return new JavaProcess(child);
  };
  return {
    startCompiler: () => start(['-Xmx512m', 'referee.harness.compiler.Compiler']),
    startStudentJvm: () => start([...STUDENT_OPTIONS, 'referee.harness.Runner', String(timeoutSeconds)]),
  };
}
