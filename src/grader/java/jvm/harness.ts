import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { packageFile } from '../../../support/packageFiles';
import { messageOf, UserError } from '../../../support/userError';
import { runTool, type Jdk } from './jdk';
import { COMPILER_JVM, STUDENT_JVM, type JvmKind } from './jvmKinds';

const SOURCES = packageFile('java', 'harness');
const ALLOW_LIST = 'guard/allowed.txt';
const JAR = 'harness.jar';
const UNUSED_LIMIT_MS = 30 * 24 * 3600 * 1000;
const WRITABLE_BY_OTHERS = 0o022;

/** The compiled java/harness. It ships as source, so that it fits whichever JDK is there. */
export class Harness {
  private readonly modulePath: string;

  private constructor(
    readonly jdk: Jdk,
    readonly folder: string,
    /** False if it goes with this run. */
    readonly isKept: boolean,
  ) {
    this.modulePath = `--module-path=${path.join(folder, JAR)}`;
  }

  /** Compiles it, unless the cache has it for these sources and this JDK. */
  static async open(jdk: Jdk): Promise<Harness> {
    const files = fs.readdirSync(SOURCES, { recursive: true, encoding: 'utf8' });
    const sources = files.filter((file) => file.endsWith('.java')).sort();
    const hash = createHash('sha256').update(jdk.javac + jdk.version);
    for (const file of [...sources, ALLOW_LIST]) hash.update(fs.readFileSync(path.join(SOURCES, file)));
    const cache = cacheFolder();
    let harness: Harness | undefined;
    try {
      const parent = cache ?? fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'referee-harness-')));
      harness = new Harness(jdk, path.join(parent, `harness-${hash.digest('hex').slice(0, 24)}`), parent === cache);
      if (!fs.existsSync(harness.folder)) {
        prune(parent);
        await harness.build(sources);
      }
      fs.utimesSync(harness.folder, new Date(), new Date());
      return harness;
    } catch (error) {
      harness?.release();
      throw new UserError(`The grader could not prepare its own Java code with ${jdk.javac}: ${messageOf(error)}`);
    }
  }

  /** What a JVM needs to find it and, once they are archived, to map its classes ready-made (class data sharing). */
  optionsFor(kind: JvmKind): string[] {
    const archive = archiveIn(this.folder, kind);
    return [this.modulePath, ...(fs.existsSync(archive) ? [`-XX:SharedArchiveFile=${archive}`] : [])];
  }

  /** Archives the classes that the JVMs of a warm-up run load, unless that has been done. */
  async archive(warmUp: (optionsFor: (kind: JvmKind) => string[]) => Promise<void>): Promise<void> {
    const kinds = [STUDENT_JVM, COMPILER_JVM].filter((kind) => !fs.existsSync(archiveIn(this.folder, kind)));
    if (kinds.length === 0) return;
    await this.inDraft(async (draft) => {
      const listOf = ({ name }: JvmKind): string => path.join(draft, `${name}.classlist`);
      await warmUp((kind) => [this.modulePath, `-XX:DumpLoadedClassList=${listOf(kind)}`]);
      for (const kind of kinds) {
        // The JVM was killed, maybe in the middle of a line, for which the whole list would be refused.
        fs.truncateSync(listOf(kind), fs.readFileSync(listOf(kind)).lastIndexOf('\n') + 1);
        const archive = archiveIn(draft, kind);
        const dump = ['-Xshare:dump', `-XX:SharedClassListFile=${listOf(kind)}`, `-XX:SharedArchiveFile=${archive}`];
        await runTool(this.jdk, 'java', [this.modulePath, ...dump, ...kind.command], draft);
        fs.renameSync(archive, archiveIn(this.folder, kind));
      }
    });
  }

  /** Removes it, if it is not cached. */
  release(): void {
    if (!this.isKept) remove(path.dirname(this.folder));
  }

  private build(sources: readonly string[]): Promise<void> {
    return this.inDraft(async (draft) => {
      const classes = path.join(draft, 'classes');
      const options = ['-encoding', 'UTF-8', '-proc:none', '-XDstringConcat=inline', '-d', classes];
      await runTool(this.jdk, 'javac', [...options, ...sources], SOURCES);
      const jar = ['--create', '--no-compress', '--file', path.join(draft, JAR)];
      await runTool(this.jdk, 'jar', [...jar, '-C', classes, '.', ALLOW_LIST], SOURCES);
      remove(classes);
      fs.renameSync(draft, this.folder);
    }).catch((error: unknown) => {
      if (!fs.existsSync(this.folder)) throw error;
    });
  }

  /** So that what is made appears whole or not at all, also when several graders start at once. */
  private inDraft(work: (draft: string) => Promise<void>): Promise<void> {
    const draft = fs.mkdtempSync(`${this.folder}-`);
    return work(draft).finally(() => remove(draft));
  }
}

/** The user's own, unless it cannot be written or others could put code in it. */
function cacheFolder(): string | undefined {
  try {
    const folder = path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'tabletop-referee');
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    fs.accessSync(folder, fs.constants.W_OK);
    const { uid, mode } = fs.statSync(folder);
    const isPrivate = !process.getuid || (uid === process.getuid() && (mode & WRITABLE_BY_OTHERS) === 0);
    return isPrivate ? fs.realpathSync(folder) : undefined;
  } catch {
    // As for a service account without a home.
    return undefined;
  }
}

/** Removes what earlier versions and JDKs left. */
function prune(cache: string): void {
  for (const name of fs.readdirSync(cache).filter((entry) => entry.startsWith('harness-'))) {
    const used = fs.statSync(path.join(cache, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (used < Date.now() - UNUSED_LIMIT_MS) remove(path.join(cache, name));
  }
}

function archiveIn(folder: string, { name }: JvmKind): string {
  return path.join(folder, `${name}.jsa`);
}

function remove(folder: string): void {
  fs.rmSync(folder, { recursive: true, force: true });
}
