import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { packageFile } from '../../../support/packageFiles';
import { messageOf, UserError } from '../../../support/userError';
import { openHarnessCache, prune } from './harnessCache';
import { runTool, type Jdk } from './jdk';

const SOURCES = packageFile('java', 'harness');
const ALLOW_LIST = 'guard/allowed.txt';
const JAR = 'harness.jar';

/** The compiled java/harness. It ships as source, so that it fits whichever JDK is there. */
export interface Harness {
  readonly folder: string;
  /** What a JVM needs to find it. */
  readonly options: readonly string[];
  /** False if it goes with this run. */
  readonly isKept: boolean;
  /** Removes it, if it is not cached. */
  release(): void;
}

/** Compiles the harness, unless the cache has it for these sources and this JDK. */
export async function openHarness(jdk: Jdk): Promise<Harness> {
  const sources = readdirSync(SOURCES, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.java'));
  const hash = createHash('sha256').update(jdk.javac + jdk.version);
  for (const file of [...sources.sort(), ALLOW_LIST]) hash.update(readFileSync(path.join(SOURCES, file)));
  let release = (): void => undefined;
  try {
    const cache = openHarnessCache();
    if (!cache.isKept) release = () => rmSync(cache.folder, { recursive: true, force: true });
    const folder = path.join(cache.folder, `harness-${hash.digest('hex').slice(0, 24)}`);
    if (!existsSync(folder)) {
      prune(cache);
      await build(jdk, sources, folder);
    }
    utimesSync(folder, new Date(), new Date());
    return { folder, options: ['--module-path', path.join(folder, JAR)], isKept: cache.isKept, release };
  } catch (error) {
    release();
    throw new UserError(`The grader could not prepare its own Java code with ${jdk.javac}: ${messageOf(error)}`);
  }
}

/** The folder appears whole or not at all, also when several graders start at once. */
async function build(jdk: Jdk, sources: readonly string[], folder: string): Promise<void> {
  const draft = mkdtempSync(`${folder}-`);
  const classes = path.join(draft, 'classes');
  try {
    const options = ['-encoding', 'UTF-8', '-proc:none', '-XDstringConcat=inline', '-d', classes];
    await runTool(jdk, 'javac', [...options, ...sources], SOURCES);
    const contents = ['-C', classes, '.', ALLOW_LIST];
    await runTool(jdk, 'jar', ['--create', '--no-compress', '--file', path.join(draft, JAR), ...contents], SOURCES);
    rmSync(classes, { recursive: true });
    renameSync(draft, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
