import { closeSync, fsyncSync, openSync, readSync, writeSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { StorageUnavailable, type Client, type Database } from '../database';

interface Page {
  readonly pgoffset: bigint;
  readonly pgsize: bigint;
  readonly pagetype: 'leaf' | 'internal';
  readonly ncell: bigint;
}

const HEADER_BYTES = { leaf: 8, internal: 12 };
const CONTENT_START_AT = 5;

/**
 * `secure_delete` zeroes a deleted row, but not the copies left in the unallocated middle of pages that it
 * once moved out of. SQL can clear those only by rewriting whole tables, which needs their size in free
 * disk and held up every move for 3 s among 200,000 games. So they are zeroed in the file. SQLite never
 * reads them (sqlite.org/fileformat.html, "B-tree Pages"), so a crash half-way does no harm.
 */
export class PageWiper {
  /** Stays open, as closing any descriptor of a file drops the process's locks on it, SQLite's too. */
  private descriptor: number | undefined;

  constructor(private readonly file: string) {}

  /** The log, its receipts and the primary keys hold no names, and are most of the file. */
  async wipe(database: Pick<Database, 'run'>): Promise<void> {
    const trees = await database.run(
      (client) => client.$queryRaw<{ name: string }[]>`
        SELECT name FROM sqlite_schema WHERE sql IS NOT NULL AND tbl_name NOT IN ('Action', 'Receipt')`,
    );
    for (const { name } of trees) {
      await database.run((client) => this.wipeTree(client, name));
      await setImmediate();
    }
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
  }

  /** With the write-ahead log empty and the write lock held, the file is the whole truth and stands still. */
  private async wipeTree(client: Client, name: string): Promise<void> {
    const [checkpoint] = await client.$queryRaw<{ busy: bigint }[]>`PRAGMA wal_checkpoint(TRUNCATE)`;
    if (checkpoint?.busy) throw new StorageUnavailable('another program is reading the database');
    await client.$executeRaw`BEGIN IMMEDIATE`;
    const pages = await client.$queryRaw<Page[]>`
      SELECT pgoffset, pgsize, pagetype, ncell FROM dbstat WHERE name = ${name} AND pagetype IN ('leaf', 'internal')`;
    const descriptor = (this.descriptor ??= openSync(this.file, 'r+'));
    for (const page of pages) wipePage(descriptor, page);
    fsyncSync(descriptor);
    await client.$executeRaw`COMMIT`;
    // A cached page would be written back as it was.
    await client.$executeRaw`PRAGMA shrink_memory`;
  }
}

function wipePage(descriptor: number, { pgoffset, pgsize, pagetype, ncell }: Page): void {
  const bytes = Buffer.alloc(Number(pgsize));
  readSync(descriptor, bytes, { position: Number(pgoffset) });
  const pointersEnd = HEADER_BYTES[pagetype] + 2 * Number(ncell);
  const unallocated = bytes.subarray(pointersEnd, bytes.readUInt16BE(CONTENT_START_AT));
  const zeros = Buffer.alloc(unallocated.length);
  if (!unallocated.equals(zeros)) writeSync(descriptor, zeros, 0, zeros.length, Number(pgoffset) + pointersEnd);
}
