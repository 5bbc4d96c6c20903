import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import os from 'node:os';
import path from 'node:path';
import type { Writable } from 'node:stream';
import { onPath, type Jdk } from '../jvm/jdk';
import { filesToRun } from './jdkFiles';
import { systemCallFilter } from './systemCalls';

const SCRATCH = '/tmp';
const SCRATCH_BYTES = 16 * 2 ** 20;
const MAX_THREADS = 256;
const MAX_OPEN_FILES = 256;
const FILTER_DESCRIPTOR = 3;

/** Java needs a UTF-8 locale to open a path such as /home/åsa, and each malloc arena takes 64 MB of address space. */
const ENVIRONMENT = { LC_ALL: 'C.UTF-8', MALLOC_ARENA_MAX: '1' };
const IF_PRESENT = ['/usr/lib/locale/C.utf8', '/usr/lib/locale/C.UTF-8'];

/** Starts `java` with these arguments. All that it maps, the heap included, must fit in `megabytes`. */
export type SpawnJava = (args: readonly string[], megabytes: number) => ChildProcessWithoutNullStreams;

/** Runs Java under bubblewrap, where it sees the JDK and `visible`, read-only. Throws the reason if that cannot be. */
export async function sandboxed(jdk: Jdk, visible: readonly string[], lowPriority = false): Promise<SpawnJava> {
  if (process.platform !== 'linux') throw new Error('it needs Linux');
  const filter = systemCallFilter();
  if (!filter) throw new Error(`it needs an x64 or arm64 processor, not ${process.arch}`);
  const bwrap = installed('bwrap', 'bubblewrap');
  const prlimit = installed('prlimit', 'util-linux');
  const nice = installed('nice', 'coreutils');

  const files = [...(await filesToRun(path.resolve(jdk.java, '..', '..'), prlimit)), ...visible];
  const walls = [
    ['--unshare-all', '--unshare-user', '--uid', '65534', '--gid', '65534', '--hostname', 'sandbox'],
    // No --new-session, as Linux would then ignore `nice`. There is no terminal inside, and the filter refuses signals.
    ['--cap-drop', 'ALL', '--die-with-parent', '--seccomp', String(FILTER_DESCRIPTOR)],
    ['--size', String(SCRATCH_BYTES), '--tmpfs', SCRATCH, '--chdir', SCRATCH],
    ...files.map((file) => ['--ro-bind', file, file]),
    ...IF_PRESENT.map((file) => ['--ro-bind-try', file, file]),
    ...['/dev/null', '/dev/random', '/dev/urandom'].map((device) => ['--dev-bind', device, device]),
    // A real /proc would show a program the JVM's memory. Java needs only this link, to find its libraries.
    ['--symlink', jdk.java, '/proc/self/exe', '--remount-ro', '/'],
  ].flat();
  // Before Linux 5.14, the limit would count all of the teacher's other threads too.
  const countsBySandbox = os.release().localeCompare('5.14', 'en', { numeric: true }) >= 0;
  const limits = ['--core=0', `--nofile=${MAX_OPEN_FILES}`, ...(countsBySandbox ? [`--nproc=${MAX_THREADS}`] : [])];

  return (args, megabytes) => {
    const command = [prlimit, ...limits, `--as=${megabytes * 2 ** 20}`, jdk.java, `-Duser.home=${SCRATCH}`, ...args];
    const child = spawn(nice, ['-n', lowPriority ? '10' : '0', bwrap, ...walls, ...command], {
      env: ENVIRONMENT,
      cwd: '/',
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    });
    (child.stdio[FILTER_DESCRIPTOR] as Writable).on('error', () => undefined).end(filter);
    return child;
  };
}

function installed(program: string, packageName: string): string {
  const [found] = onPath(program);
  if (!found) throw new Error(`${program}, of the package ${packageName}, is not installed`);
  return found;
}
