import { execFile } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { messageOf, UserError } from '../../../support/userError';

const OLDEST_JDK = 17;
const EXTENSION = process.platform === 'win32' ? '.exe' : '';
const NEEDS_A_JDK = `referee grade needs a JDK, version ${OLDEST_JDK} or later`;
const HOW_TO_GET_ONE = 'Install one, and put its bin folder on PATH or set JAVA_HOME.';

/** Grading is many short runs, which start faster without the optimising compiler and the parallel collector. */
export const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData'];

export interface Jdk {
  readonly java: string;
  readonly javac: string;
  /** In full, such as 17.0.9. */
  readonly version: string;
  readonly major: number;
}

export const run = promisify(execFile);

/** The first JDK that is new enough: that of JAVA_HOME, then those on PATH. */
export async function findJdk(): Promise<Jdk> {
  const { JAVA_HOME } = process.env;
  let complaint: string | undefined;
  for (const found of onPath('javac', JAVA_HOME ? [path.join(JAVA_HOME, 'bin')] : [])) {
    // The java on PATH may belong to another, older installation than its javac.
    const javac = realpathSync(found);
    const version = await versionOf(javac);
    const major = parseInt(version.replace(/^1\./, ''));
    if (major >= OLDEST_JDK) return { version, major, javac, java: path.join(javac, '..', `java${EXTENSION}`) };
    complaint ??= version ? `${found} is version ${major}` : `${found} does not run`;
  }
  throw new UserError(`${NEEDS_A_JDK}, but ${complaint ?? 'there is no javac'}. ${HOW_TO_GET_ONE}`);
}

/** Rejects with what the tool printed. */
export async function runTool({ javac }: Jdk, tool: string, args: readonly string[], cwd: string): Promise<void> {
  const options = QUICK_START.map((option) => (tool === 'java' ? option : `-J${option}`));
  try {
    await run(path.join(path.dirname(javac), tool + EXTENSION), [...options, ...args], { cwd });
  } catch (error) {
    const { stdout, stderr } = error as { stdout?: string; stderr?: string };
    throw new Error(stderr || stdout || messageOf(error), { cause: error });
  }
}

/** Where the program is found, in the folders `first` and then on PATH. */
export function onPath(program: string, first: readonly string[] = []): string[] {
  const folders = [...first, ...(process.env.PATH ?? '').split(path.delimiter)].filter(Boolean);
  return folders.map((folder) => path.resolve(folder, program + EXTENSION)).filter((file) => existsSync(file));
}

/** From the JDK's release file, which saves starting a JVM. A javac that only forwards to a JDK has none. */
async function versionOf(javac: string): Promise<string> {
  const release = await readFile(path.join(javac, '..', '..', 'release'), 'utf8').catch(() => '');
  const stated = /^JAVA_VERSION="(.+)"/m.exec(release)?.[1];
  if (stated) return stated;
  const { stdout, stderr } = await run(javac, ['-version']).catch(() => ({ stdout: '', stderr: '' }));
  return /javac (\d\S*)/.exec(stdout + stderr)?.[1] ?? '';
}
