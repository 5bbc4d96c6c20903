import { execFile } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { packageFile } from '../../support/packageFiles';
import { messageOf, UserError } from '../../support/userError';

const OLDEST_JDK = 17;
const EXTENSION = process.platform === 'win32' ? '.exe' : '';
const NEEDS_A_JDK = `referee grade needs a JDK, version ${OLDEST_JDK} or later`;
const HOW_TO_GET_ONE = 'Install one, and put its bin folder on PATH or set JAVA_HOME.';

/** Grading is many short runs, which start faster without the optimising compiler and the parallel collector. */
export const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData'];

export interface Jdk {
  readonly java: string;
  readonly javac: string;
}

const run = promisify(execFile);

/** The first JDK that is new enough: that of JAVA_HOME, then those on PATH. */
export async function findJdk(environment: NodeJS.ProcessEnv = process.env): Promise<Jdk> {
  const { JAVA_HOME, PATH = '' } = environment;
  const folders = [...(JAVA_HOME ? [path.join(JAVA_HOME, 'bin')] : []), ...PATH.split(path.delimiter)];
  const compilers = folders.filter(Boolean).map((folder) => path.join(folder, `javac${EXTENSION}`));
  let complaint: string | undefined;
  for (const found of compilers.filter((file) => existsSync(file))) {
    // The java on PATH may belong to another, older installation than its javac.
    const javac = realpathSync(found);
    const version = await versionOf(javac);
    if (version !== undefined && version >= OLDEST_JDK) {
      return { javac, java: path.join(path.dirname(javac), `java${EXTENSION}`) };
    }
    complaint ??= version === undefined ? `${found} does not run` : `${found} is version ${version}`;
  }
  throw new UserError(`${NEEDS_A_JDK}, but ${complaint ?? 'there is no javac'}. ${HOW_TO_GET_ONE}`);
}

async function versionOf(javac: string): Promise<number | undefined> {
  const { stdout, stderr } = await run(javac, ['-version']).catch(() => ({ stdout: '', stderr: '' }));
  const major = /javac (?:1\.)?(\d+)/.exec(stdout + stderr)?.[1];
  return major === undefined ? undefined : Number(major);
}

/** The harness ships as source, so that it fits whichever JDK is there. */
export async function buildHarness({ javac }: Jdk, classes: string): Promise<void> {
  const cwd = packageFile('java', 'harness');
  const sources = readdirSync(cwd, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.java'));
  const options = [
    ...QUICK_START.map((option) => `-J${option}`),
    '-encoding',
    'UTF-8',
    '-proc:none',
    '-XDstringConcat=inline',
  ];
  try {
    await run(javac, [...options, '-d', classes, ...sources], { cwd });
  } catch (error) {
    throw new UserError(`The grader's own Java code did not compile with ${javac}: ${messageOf(error)}`);
  }
}
