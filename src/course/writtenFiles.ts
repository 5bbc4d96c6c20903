import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { statsOf } from '../support/samePlace';
import { UserError } from '../support/userError';
import { readJson, writeJson } from './files';

/** Stands for a file's hash during its write, so that a run that is killed then does not disown the file. */
const BEING_WRITTEN = 'being written';
/** A run writes its files within this time of its `seen.json`. */
const ONE_RUN_MS = 60_000n;

/** Remembers what was written into an output folder, so that nothing else there is ever replaced. */
export class WrittenFiles {
  constructor(
    private readonly folder: string,
    private readonly hashesFile: string,
    private readonly seenFile: string,
  ) {}

  requireReplaceable(name: string): void {
    const file = path.join(this.folder, name);
    if (!statsOf(file)) return;
    const written = this.hashes()[name];
    if (written === undefined) {
      throw new UserError(
        `${file} was not written by referee, and would be overwritten. Move it, or give another --out.`,
      );
    }
    if (written !== BEING_WRITTEN && written !== hashOf(file)) {
      throw new UserError(
        `${file} has been changed since referee wrote it, and would be overwritten. Move or delete it. Decisions on marks belong in overrides.csv.`,
      );
    }
  }

  async write(name: string, write: (file: string) => void | Promise<void>): Promise<void> {
    const file = path.join(this.folder, name);
    const before = this.hashes();
    writeJson(this.hashesFile, { ...before, [name]: BEING_WRITTEN });
    try {
      await write(file);
    } finally {
      writeJson(this.hashesFile, { ...before, [name]: hashOf(file) });
    }
  }

  private hashes(): Record<string, string | undefined> {
    return readJson(this.hashesFile) ?? this.hashesByAge();
  }

  /** A folder of format 2 has no hashes. Its last run wrote whatever is no newer than that run. */
  private hashesByAge(): Record<string, string | undefined> {
    const lastRun = statsOf(this.seenFile)?.mtimeMs;
    if (lastRun === undefined) return {};
    const files = RESULTS.map((name) => ({ name, file: path.join(this.folder, name) }));
    const own = files.filter(({ file }) => (statsOf(file)?.mtimeMs ?? Infinity) <= lastRun + ONE_RUN_MS);
    return Object.fromEntries(own.map(({ name, file }) => [name, hashOf(file)]));
  }
}

/** What a run replaces. */
export const RESULTS = ['report.html', 'gradebook.csv', 'feedback.zip', 'marks.csv'];

function hashOf(file: string): string | undefined {
  return statsOf(file)?.isFile() ? createHash('sha256').update(readFileSync(file)).digest('hex') : undefined;
}
