import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';

const JDKS = '/usr/lib/jvm';

export function jdkHome(version: 17 | 25) {
  const installed = existsSync(JDKS) ? readdirSync(JDKS).map((name) => path.join(JDKS, name)) : [];
  const home =
    process.env[`JDK${version}_HOME`] ??
    installed.find((folder) => folder.includes(`${version}`) && existsSync(path.join(folder, 'bin/javac')));
  if (!home) throw new Error(`These tests need JDK ${version}: put it in ${JDKS}, or set JDK${version}_HOME.`);
  return home;
}

/** An environment in which Java is found and bubblewrap is not. */
export const withoutSandbox = () => ({ JAVA_HOME: jdkHome(17), PATH: '' });

function procFile(pid: number, name: string) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

const parentOf = (pid: number) => Number(/^PPid:\s+(\d+)/m.exec(procFile(pid, 'status'))?.[1] ?? 0);

export const isRunning = (pid: number) => /^State:\s+[^ZX]/m.test(procFile(pid, 'status'));

export function descendantsOf(ancestor: number) {
  const descends = (pid: number): boolean => pid > 1 && (parentOf(pid) === ancestor || descends(parentOf(pid)));
  return readdirSync('/proc').map(Number).filter(descends);
}

export async function until<T>(found: () => T | undefined | false): Promise<T> {
  for (const deadline = Date.now() + 100_000; Date.now() < deadline; await setTimeout(20)) {
    const value = found();
    if (value) return value;
  }
  throw new Error(`This never came true: ${found.toString()}`);
}

/** Waits for a JVM that this process has started, with this main class or with a thread of this name. */
export function jvmWith(name: string, ancestor = process.pid) {
  const hasThread = (pid: number) => {
    try {
      return readdirSync(`/proc/${pid}/task`).some((id) => procFile(pid, `task/${id}/comm`).trim() === name);
    } catch {
      return false;
    }
  };
  return until(() =>
    descendantsOf(ancestor)
      .filter(isRunning) // the threads of a killed JVM are listed for a moment longer
      .find(
        (pid) =>
          procFile(pid, 'comm') === 'java\n' && (procFile(pid, 'cmdline').includes(`.${name}`) || hasThread(pid)),
      ),
  );
}

/** Java that lets `jvmWith(name)` find its JVM, for as long as that runs. */
export const showing = (name: string) =>
  `Thread sign = new Thread(() -> new java.util.concurrent.Semaphore(0).acquireUninterruptibly(), "${name}"); sign.start();`;
