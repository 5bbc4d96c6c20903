import type { HandInFile } from '../../grader/grader';
import { isSourceFile } from '../../grader/java/sources/fileNames';
import { MAX_SOURCE_BYTES } from '../../grader/java/sources/handInFile';
import { TextReader } from '../../support/text';
import { messageOf } from '../../support/userError';
import { grouped } from '../../support/words';
import { isArchive, isZip, type Entry } from './entry';
import { openZip, UnreadMethod } from './zip';

const MEGABYTE = 2 ** 20;
const MAX_REMARKS = 10;

/** For one hand-in, over all its archives. */
export interface Limits {
  readonly archiveMegabytes: number;
  readonly sourceMegabytes: number;
  readonly entries: number;
  /** With those that are skipped, such as a .git folder's, which still take time to list. */
  readonly entriesWithHidden: number;
  /** 1 is a zip with no zip in it. */
  readonly depth: number;
}

export const LIMITS: Limits = {
  archiveMegabytes: 100,
  sourceMegabytes: 8,
  entries: 10_000,
  entriesWithHidden: 100_000,
  depth: 3,
};

export interface Unpacked {
  /** The Java sources, in the order of their paths. */
  readonly files: readonly HandInFile[];
  /** What was passed over by rule. */
  readonly notes: readonly string[];
  /** What may hold the student's work and could not be read. If there are no files, it says what there is instead. */
  readonly problems: readonly string[];
  /** False if there is nothing, or only such things as a PDF or a link. */
  readonly holdsProgram: boolean;
}

class PastLimit extends Error {}

/** Reads one hand-in's Java sources into memory, opening its zips. Whatever is wrong with it is in the answer. */
export async function unpack(entries: readonly Entry[], limits = LIMITS, reader = new TextReader()): Promise<Unpacked> {
  const unpacker = new Unpacker(limits, reader);
  await unpacker.take(entries, '', 0);
  // A jar is a library or a build, unless it is all there is.
  if (unpacker.files.length === 0) await unpacker.takeJars();
  const { files, notes, problems, others } = unpacker;
  const isCompiled = others.some((path) => /\.class$/i.test(path));
  const holdsProgram = files.length > 0 || problems.length > 0 || isCompiled;
  if (files.length === 0 && problems.length === 0 && others.length > 0) {
    problems.push(isCompiled ? 'There are compiled .class files, but no .java file.' : insteadOfSources(others));
  }
  return {
    files: files.sort((a, b) => (a.path < b.path ? -1 : 1)),
    notes: few(notes),
    problems: few(problems),
    holdsProgram,
  };
}

class Unpacker {
  readonly files: HandInFile[] = [];
  readonly notes: string[] = [];
  readonly problems: string[] = [];
  readonly others: string[] = [];
  private readonly jars: Entry[] = [];
  private archiveBytes = 0;
  private sourceBytes = 0;
  private entryCount = 0;
  private countWithHidden = 0;

  constructor(
    private readonly limits: Limits,
    private readonly reader: TextReader,
  ) {}

  async take(entries: readonly Entry[], folder: string, depth: number): Promise<void> {
    const present = entries.filter(({ kind }) => kind !== 'folder');
    for (const entry of present) {
      const path = folder + entry.path;
      // The name of a zip that is all there is says nothing about its files.
      const inside = present.length === 1 ? folder : `${path}/`;
      await this.attempt(path, depth, async () => {
        if (entry.kind === 'link') this.notes.push(`${path} was not read: it is a link.`);
        else if (entry.kind === 'unlisted' || isSourceFile(path)) await this.takeSource(entry, path, depth);
        else if (isZip(path)) await this.takeZip(entry, inside, depth);
        else if (isArchive(path)) throw new Error('only zip archives can be opened');
        else {
          this.others.push(path);
          if (depth === 0 && /\.jar$/i.test(path)) this.jars.push(entry);
        }
      });
    }
  }

  async takeJars(): Promise<void> {
    for (const jar of this.jars) await this.attempt(jar.path, 0, () => this.takeZip(jar, `${jar.path}/`, 0));
  }

  /** An archive is refused whole, as half of a program would get a wrong verdict. */
  private async attempt(path: string, depth: number, work: () => Promise<void>): Promise<void> {
    const before = this.files.length;
    try {
      await work();
    } catch (error) {
      if ((error instanceof PastLimit || error instanceof UnreadMethod) && depth > 0) throw error;
      this.files.length = before;
      this.problems.push(`${path} was not read: ${messageOf(error).replace(/\.$/, '')}.`);
    }
  }

  private async takeSource(entry: Entry, path: string, depth: number): Promise<void> {
    if (entry.size > MAX_SOURCE_BYTES) throw new Error('it is larger than 1 MB');
    const { sourceMegabytes } = this.limits;
    this.sourceBytes += entry.size;
    if (this.sourceBytes > sourceMegabytes * MEGABYTE) {
      throw new PastLimit(`${depth > 0 ? 'it' : 'the hand-in'} has more than ${sourceMegabytes} MB of Java`);
    }
    this.files.push({ path, bytes: await entry.read(), modified: entry.modified });
  }

  private async takeZip(entry: Entry, folder: string, depth: number): Promise<void> {
    const { archiveMegabytes, entries, entriesWithHidden, depth: maxDepth } = this.limits;
    if (depth >= maxDepth) throw new PastLimit(`zips are nested more than ${maxDepth} deep in it`);
    this.archiveBytes += entry.size;
    if (this.archiveBytes > archiveMegabytes * MEGABYTE) {
      throw new PastLimit(`the archives are larger than ${archiveMegabytes} MB`);
    }
    const zip = await openZip(await entry.read()).catch(brokenZip);
    this.countWithHidden += zip.entryCount;
    if (this.countWithHidden > entriesWithHidden) {
      throw new PastLimit(`it holds more than ${grouped(entriesWithHidden)} files, counting hidden ones`);
    }
    const listed = await zip.entries(this.reader, entry.path).catch(brokenZip);
    this.entryCount += listed.length;
    if (this.entryCount > entries) throw new PastLimit(`it holds more than ${grouped(entries)} files`);
    await this.take(listed, folder, depth + 1);
  }
}

function brokenZip(): never {
  throw new Error('it is damaged, or not a zip');
}

function insteadOfSources(paths: readonly string[]): string {
  return `There is no .java file, only ${paths.slice(0, 3).join(', ')}${paths.length > 3 ? ' and more' : ''}.`;
}

function few(remarks: readonly string[]): readonly string[] {
  const more = remarks.length - MAX_REMARKS;
  return more > 0 ? [...remarks.slice(0, MAX_REMARKS), `${grouped(more)} more files were not read.`] : remarks;
}
