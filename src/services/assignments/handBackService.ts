import type { RoundView } from '../../contract/assignments';
import type { PairList, UploadView } from '../../contract/marking';
import { studentIn, type StudentState } from '../../course/record/studentRecord';
import type { RoundRecord } from '../../storage/assignmentRows';
import type { CsvStyle } from '../../support/csv';
import { invalidField, Problem } from '../problem';
import type { Waiting } from '../waiters';
import type { Shared } from './assignmentService';
import type { Parts } from './book';
import { LOADED_AT_ONCE, type ClassMember } from './books';
import type { FileName, StoredClass, WrittenFile } from './paperwork';
import { sheetIn } from './settler';
import { stateOf, type Details } from './stored';
import { byName } from './studentService';

export interface FileRequest extends Waiting, CsvStyle {
  /** A round: only those whose mark or feedback has changed since. */
  readonly since?: number;
}

/** The class as it was at one moment. */
export interface Snapshot {
  readonly stored: StoredClass;
  readonly members: readonly ClassMember[];
  readonly rounds: readonly RoundRecord[];
  readonly version: number;
}

/** What is written of the whole class, and the memory of what has been handed back. */
export class HandBackService {
  constructor(private readonly shared: Shared) {}

  async file(id: string, name: FileName, request: FileRequest): Promise<Uint8Array> {
    const { books, polls, paperwork } = this.shared;
    if (request.wait && !(await books.progress(id)).isReady) await polls.wait(id, request, ({ isReady }) => isReady);
    if (!(await books.progress(id)).isReady)
      throw new Problem('not-graded', 'The class is still being graded. Add ?wait=60 to wait for it.');
    const snapshot = await this.snapshot(id, name.endsWith('.csv') ? ['report'] : ['report', 'sources']);
    const { stored } = snapshot;
    if (name === 'gradebook.csv' && !stored.sheet)
      throw new Problem('no-sheet', "There is no gradebook to fill in. Send the platform's sheet first.");
    const { bytes, cells } = await paperwork.run('writeFile', {
      name,
      stored: changedSince(request.since, snapshot),
      style: { semicolons: request.semicolons },
    });
    if (name === 'gradebook.csv' || name === 'feedback.zip') await this.noteHandedBack(id, snapshot, cells);
    return bytes;
  }

  async upload(id: string, since?: number): Promise<UploadView> {
    const { books, paperwork } = this.shared;
    const snapshot = await this.snapshot(id, ['report']);
    const view = await paperwork.run('describeUpload', changedSince(since, snapshot));
    const details = await books.read(id, (book) => book.details);
    return { ...view, warnings: [...oldSheetWarning(details, snapshot.rounds), ...view.warnings] };
  }

  async pairs(id: string): Promise<PairList> {
    const { stored } = await this.snapshot(id, ['report', 'sources']);
    return { pairs: await this.shared.paperwork.run('findPairs', { ...stored, sheet: undefined }) };
  }

  /** Those in `order` come first, and the rest go by name. */
  async snapshot(id: string, parts: Parts, order: readonly string[] = []): Promise<Snapshot> {
    const { books } = this.shared;
    const { version, rounds, ...terms } = await books.read(id, async (book) => {
      const { version, rubric, details, rows } = book;
      const { title, rubric: text } = rows.assignment;
      const [sheet, rounds] = [await sheetIn(book), await rows.rounds()];
      return {
        version,
        rounds,
        title,
        rubric,
        isRubricGiven: text !== null,
        platform: details.platform ?? 'folders',
        sheet,
      };
    });
    const places = new Map(order.map((each, place) => [each, place]));
    const placeOf = (member: ClassMember): number => places.get(member.id) ?? order.length;
    const nameOf = ({ state }: ClassMember): string => studentIn(state).name;
    const members = await books.readPages(
      id,
      async ({ rows }, after, take) =>
        (await rows.students.loadListed(after, take, parts)).map((stored) => ({
          ...stored,
          state: stateOf(stored),
          stored,
        })),
      LOADED_AT_ONCE,
    );
    members.sort((a, b) => placeOf(a) - placeOf(b) || byName(nameOf(a), nameOf(b)) || byName(a.id, b.id));
    const students = members.map(({ stored }) => stored);
    const { warnings = [] } = JSON.parse(rounds.at(-1)?.summary ?? '{}') as Partial<RoundView>;
    return { stored: { ...terms, students, warnings }, members, rounds, version };
  }

  /** So that our own marks are known in the next sheet. `more` is whatever else is to be remembered of a student. */
  async noteHandedBack(
    id: string,
    { members, rounds, version }: Snapshot,
    cells: WrittenFile['cells'],
    more?: (studentId: string) => Partial<StudentState>,
  ): Promise<void> {
    const { books } = this.shared;
    const noted = (studentId: string, state: StudentState): string =>
      JSON.stringify({ ...state, ...more?.(studentId), written: cells?.get(studentId) ?? state.written });
    const concerned = members.filter((member) => noted(member.id, member.state) !== JSON.stringify(member.state));
    await books.changeEach(
      id,
      concerned.map((member) => member.id),
      async ({ rows }, ids) => {
        for (const student of await rows.students.load(ids, []))
          await rows.students.update(student.id, { state: noted(student.id, stateOf(student)) });
      },
    );
    const latest = rounds.at(-1);
    if (latest?.handedBack === null) await books.change(id, ({ rows }) => rows.noteHandedBack(latest.number, version));
  }
}

/** Only a fresh sheet shows a mark that was raised on the platform. */
function oldSheetWarning({ sheet, sheetSince = Infinity }: Details, rounds: readonly RoundRecord[]): string[] {
  const round = rounds.slice(0, -1).findLast(({ handedBack }) => handedBack !== null && handedBack >= sheetSince);
  if (!sheet || !round) return [];
  const harm =
    sheet.platform === 'Moodle'
      ? 'Moodle skips the rows that have changed since'
      : 'the import overwrites the marks that were changed in Canvas since';
  return [`The sheet is from before round ${round.number} was handed back. Give a fresh one, or ${harm}.`];
}

/** A round ends when its marks are first fetched or, if they never are, when the next begins. */
function changedSince(number: number | undefined, { stored, members, rounds }: Snapshot): StoredClass {
  if (number === undefined) return stored;
  const round = rounds[number - 1];
  if (!round) throw invalidField('since', `must be the number of a round, and there are ${rounds.length}`);
  const end = round.handedBack ?? rounds[number]?.version ?? Infinity;
  return { ...stored, only: members.filter(({ markedIn }) => markedIn > end).map(({ id }) => id) };
}
