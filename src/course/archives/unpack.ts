import type { HandInFile } from '../../grader/grader';
import { isResource, isSourceFile } from '../../grader/java/sources/fileNames';
import { MAX_SOURCE_BYTES } from '../../grader/java/sources/handInFile';
import { say, type Message } from '../../messages/message';
import { TextReader } from '../../support/text';
import { messageOf } from '../../support/userError';
import { isArchive, isZip, Unreadable, type Entry } from './entry';
import { openZip, UnreadMethod } from './zip';

const MEGABYTE = 2 ** 20;
const RESOURCE_MEGABYTES = 1;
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
  /** The Java sources and, if there are any, their resources, in the order of their paths. */
  readonly files: readonly HandInFile[];
  /** The files as they would be if other copies had been taken. */
  readonly otherwise?: readonly HandInFile[];
  /** What was passed over by rule. */
  readonly notes: readonly Message[];
  /** What may hold the student's work and could not be read. If there are no files, it says what there is instead. */
  readonly problems: readonly Message[];
  /** False if there is nothing, or only such things as a PDF or a link. */
  readonly holdsProgram: boolean;
}

class PastLimit extends Unreadable {}

/** Reads one hand-in's Java sources into memory, opening its zips. Whatever is wrong with it is in the answer. */
export async function unpack(entries: readonly Entry[], limits = LIMITS, reader = new TextReader()): Promise<Unpacked> {
  const unpacker = new Unpacker(limits, reader);
  await unpacker.take(entries, '', 0);
  // A jar is a library or a build, unless it is all there is.
  if (unpacker.files.length === 0) await unpacker.takeJars();
  const { files, resources, notes, problems, others } = unpacker;
  const isCompiled = others.some((path) => /\.class$/i.test(path));
  const holdsProgram = files.length > 0 || problems.length > 0 || isCompiled;
  if (files.length === 0 && problems.length === 0 && others.length > 0) {
    problems.push(isCompiled ? say('handIn.onlyCompiled') : insteadOfSources(others));
  }
  return {
    files: (files.length > 0 ? [...files, ...resources] : []).sort((a, b) => (a.path < b.path ? -1 : 1)),
    notes: few(notes),
    problems: few(problems),
    holdsProgram,
  };
}

class Unpacker {
  readonly files: HandInFile[] = [];
  readonly resources: HandInFile[] = [];
  readonly notes: Message[] = [];
  readonly problems: Message[] = [];
  readonly others: string[] = [];
  private readonly jars: Entry[] = [];
  private archiveBytes = 0;
  private sourceBytes = 0;
  private resourceBytes = 0;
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
        if (entry.kind === 'link') this.notes.push(say('unread.file', { path, reason: say('unread.link') }));
        else if (entry.kind === 'unlisted' || isSourceFile(path)) await this.takeSource(entry, path, depth);
        else if (isZip(path)) await this.takeZip(entry, inside, depth);
        else if (isArchive(path)) throw new Unreadable(say('unread.otherArchive'));
        else {
          this.others.push(path);
          if (isResource(path)) await this.takeResource(entry, path);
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
      const reason = error instanceof Unreadable ? error.reason : messageOf(error).replace(/\.$/, '');
      this.problems.push(say('unread.file', { path, reason }));
    }
  }

  private async takeSource(entry: Entry, path: string, depth: number): Promise<void> {
    if (entry.size > MAX_SOURCE_BYTES) throw new Unreadable(say('unread.largeSource'));
    const { sourceMegabytes } = this.limits;
    this.sourceBytes += entry.size;
    if (this.sourceBytes > sourceMegabytes * MEGABYTE) {
      throw new PastLimit(say(depth > 0 ? 'unread.muchJavaInZip' : 'unread.muchJava', { megabytes: sourceMegabytes }));
    }
    this.files.push({ path, bytes: await entry.read(), modified: entry.modified });
  }

  /** With no date, which only decides between copies of a class. */
  private async takeResource(entry: Entry, path: string): Promise<void> {
    if (this.resourceBytes + entry.size > RESOURCE_MEGABYTES * MEGABYTE) {
      const reason = say('unread.largeResources', { megabytes: RESOURCE_MEGABYTES });
      this.notes.push(say('unread.file', { path, reason }));
      return;
    }
    this.resourceBytes += entry.size;
    this.resources.push({ path, bytes: await entry.read() });
  }

  private async takeZip(entry: Entry, folder: string, depth: number): Promise<void> {
    const { archiveMegabytes, entries, entriesWithHidden, depth: maxDepth } = this.limits;
    if (depth >= maxDepth) throw new PastLimit(say('unread.deepZips', { depth: maxDepth }));
    this.archiveBytes += entry.size;
    if (this.archiveBytes > archiveMegabytes * MEGABYTE) {
      throw new PastLimit(say('unread.largeArchives', { megabytes: archiveMegabytes }));
    }
    const zip = await openZip(await entry.read()).catch(brokenZip);
    this.countWithHidden += zip.entryCount;
    if (this.countWithHidden > entriesWithHidden) {
      throw new PastLimit(say('unread.manyHiddenFiles', { count: entriesWithHidden }));
    }
    const listed = await zip.entries(this.reader, entry.path).catch(brokenZip);
    this.entryCount += listed.length;
    if (this.entryCount > entries) throw new PastLimit(say('unread.manyFiles', { count: entries }));
    await this.take(listed, folder, depth + 1);
  }
}

function brokenZip(): never {
  throw new Unreadable(say('unread.brokenZip'));
}

function insteadOfSources(paths: readonly string[]): Message {
  return say('handIn.onlyOthers', { paths: paths.slice(0, 3).join(', '), more: paths.slice(3).length });
}

function few(remarks: readonly Message[]): readonly Message[] {
  const more = remarks.length - MAX_REMARKS;
  return more > 0 ? [...remarks.slice(0, MAX_REMARKS), say('unread.more', { count: more })] : remarks;
}
