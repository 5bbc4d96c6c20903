import { setImmediate } from 'node:timers/promises';
import type { Member } from '../../course/record/placeClass';
import type { AssignmentStore } from '../../storage/assignmentStore';
import { retrying } from '../../storage/database';
import { claimOf, type HashedRequest } from '../games/idempotency';
import { Problem } from '../problem';
import { isId } from '../secrets';
import { Book } from './book';
import { stateOf } from './stored';

/** A class is read and written in parts of these sizes, so that live moves get their turns between. */
const READ_AT_ONCE = 200;
/** With their attempts and decisions. */
export const LOADED_AT_ONCE = 50;
const WRITTEN_AT_ONCE = 10;

/** Who is changing an assignment. */
export interface Caller {
  /** As decisions and attempts bear it. */
  readonly name: string;
  /** The address that the storage budget counts. */
  readonly client: string;
  readonly token?: string;
  /** The Idempotency-Key. */
  readonly key?: string;
}

export type ClassMember = Member & { readonly status: string; readonly markedIn: number };

/** What a long poll may be waiting for. */
export interface Progress {
  readonly version: number;
  readonly isReady: boolean;
}

export function claimBy({ token, key }: Caller, request: unknown): HashedRequest | undefined {
  return key === undefined ? undefined : claimOf('assignment', token, key, request);
}

/** Opens assignments. */
export class Books {
  constructor(readonly store: AssignmentStore) {}

  read<T>(id: string, work: (book: Book) => Promise<T> | T): Promise<T> {
    return this.open('read', id, work);
  }

  /** All of `work` is stored, or none. It is run again if it loses to another instance's. */
  change<T>(id: string, work: (book: Book) => Promise<T>): Promise<T> {
    return retrying(() => this.open('change', id, work));
  }

  /** One transaction for each few items. */
  async changeEach<Item>(
    id: string,
    items: readonly Item[],
    work: (book: Book, some: Item[]) => Promise<unknown>,
  ): Promise<void> {
    for (const some of inParts(items, WRITTEN_AT_ONCE)) {
      await this.change(id, (book) => work(book, some));
      await setImmediate();
    }
  }

  async readEach<Item, Row>(
    id: string,
    items: readonly Item[],
    read: (book: Book, some: Item[]) => Promise<Row[]>,
  ): Promise<Row[]> {
    const rows: Row[] = [];
    for (const some of inParts(items, LOADED_AT_ONCE)) {
      rows.push(...(await this.read(id, (book) => read(book, some))));
      await setImmediate();
    }
    return rows;
  }

  async readPages<Row extends { id: string }>(
    id: string,
    page: (book: Book, after: string | undefined, take: number) => Promise<Row[]>,
    size = READ_AT_ONCE,
  ): Promise<Row[]> {
    const rows: Row[] = [];
    for (;;) {
      const found = await this.read(id, (book) => page(book, rows.at(-1)?.id, size));
      rows.push(...found);
      if (found.length < size) return rows;
      await setImmediate();
    }
  }

  progress(id: string): Promise<Progress> {
    return this.read(id, async (book) => ({ version: book.version, isReady: await book.isReady() }));
  }

  /** By id, without those that have been erased. */
  async progressOfEach(ids: readonly string[]): Promise<Map<string, Progress>> {
    const found = new Map<string, Progress>();
    for (const id of ids) await this.progress(id).then((progress) => found.set(id, progress), unlessErased);
    return found;
  }

  /** Every student's state, also of those who are not listed. */
  members(id: string): Promise<ClassMember[]> {
    return this.readPages(id, async ({ rows }, after, take) =>
      (await rows.students.states(after, take)).map((row) => ({ ...row, state: stateOf(row) })),
    );
  }

  private async open<T>(how: 'read' | 'change', id: string, work: (book: Book) => Promise<T> | T): Promise<T> {
    if (!isId(id)) throw assignmentNotFound();
    return this.store[how](id, async (rows) => {
      if (!rows) throw assignmentNotFound();
      return work(new Book(rows));
    });
  }
}

/** For work in the background, whose assignment may be erased at any time. */
export function unlessErased(error: unknown): undefined {
  if (error instanceof Problem && error.code === 'assignment-not-found') return undefined;
  throw error;
}

function assignmentNotFound(): Problem {
  return new Problem(
    'assignment-not-found',
    'There is no such assignment. Use the "id" from the answer that created it.',
  );
}

function inParts<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, part) =>
    items.slice(part * size, (part + 1) * size),
  );
}
