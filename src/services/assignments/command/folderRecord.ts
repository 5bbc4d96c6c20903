import type { OutputFolder } from '../../../course/outputFolder';
import { AssignmentStore } from '../../../storage/assignmentStore';
import { SqliteDatabase } from '../../../storage/sqlite/sqliteDatabase';
import { newId } from '../../secrets';
import { assignmentServices, type AssignmentServices } from '../assignmentServices';
import { Books } from '../books';
import { describeSheet, place } from '../paperwork';
import type { Paperwork } from '../settler';

/** The command has no requests to keep waiting, and reads its download and writes its files by itself. */
const IN_PLACE = {
  run: (name: 'describeSheet' | 'place', input: never) => Promise.resolve({ describeSheet, place }[name](input)),
} as Paperwork;

/** The teacher's own disk has no budget. */
const UNLIMITED = { admit: () => undefined, admitMove: () => undefined, measure: () => Promise.resolve() };

/** The command tries a rubric's tests before it opens the folder. */
const DONE_ALREADY = (): Promise<void> => Promise.resolve();

export interface FolderRecord extends AssignmentServices {
  readonly books: Books;
  /** Of the folder's one assignment, once it has it. */
  readonly id?: string;
  close(): Promise<void>;
}

/** The same services as the routes call, on an output folder's own database. */
export async function openFolderRecord(output: OutputFolder): Promise<FolderRecord> {
  const database = await SqliteDatabase.open(output.database);
  try {
    const books = new Books(new AssignmentStore(database, newId()));
    const [assignment] = await books.store.list(undefined, 1);
    const services = assignmentServices({
      books,
      paperwork: IN_PLACE,
      budget: UNLIMITED,
      space: database.space,
      requireSoundTests: DONE_ALREADY,
    });
    return { ...services, books, id: assignment?.id, close: () => database.close() };
  } catch (error) {
    await database.close();
    throw error;
  }
}
