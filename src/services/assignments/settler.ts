import pLimit, { type Limit } from 'p-limit';
import type { Placing } from '../../course/record/placeClass';
import type { RefusingPool } from '../refusingPool';
import type { Book } from './book';
import type { Books, ClassMember } from './books';
import type { SheetFile } from './paperwork';
import type { SheetDetails } from './stored';
import type * as tasks from './tasks';

/** Runs the tasks: on a thread in the service, and in place in the command. */
export type Paperwork = Pick<RefusingPool<typeof tasks>, 'run'>;

export async function sheetIn({ details: { sheet }, rows }: Book): Promise<(SheetFile & SheetDetails) | undefined> {
  const bytes = sheet && (await rows.sheet());
  return bytes && { ...sheet, bytes };
}

/** After a change that concerns the whole class, finds everyone's rows in the sheet and marks those whom it concerns. */
export class Settler {
  private readonly turns = new Map<string, Limit>();

  constructor(
    private readonly books: Books,
    private readonly paperwork: Paperwork,
  ) {}

  /** Makes such a change, one at a time for each assignment, and settles it. */
  async after<T>(id: string, change: () => Promise<T>): Promise<T> {
    const inTurn = this.turns.get(id) ?? pLimit(1);
    this.turns.set(id, inTurn);
    return inTurn(async () => {
      try {
        const answer = await change();
        while (!(await this.trySettling(id)));
        return answer;
      } finally {
        if (inTurn.pendingCount === 0) this.turns.delete(id);
      }
    });
  }

  settle(id: string): Promise<void> {
    return this.after(id, () => Promise.resolve());
  }

  /** False if it may be unsettled still, as another instance can change the assignment meanwhile. */
  private async trySettling(id: string): Promise<boolean> {
    const { unsettled, rubricSince, ...terms } = await this.books.read(id, async (book) => {
      const { unsettled, rubricSince } = book.rows.assignment;
      const { rubric, details } = book;
      const sheet = unsettled > 0 ? await sheetIn(book) : undefined;
      return { unsettled, rubricSince, rubric, platform: details.platform ?? 'folders', sheet };
    });
    if (unsettled === 0) return true;
    const { sheet } = terms;
    const members = await this.books.members(id);
    const { placings, warnings } = sheet
      ? await this.paperwork.run('place', { ...terms, sheet, members, version: unsettled })
      : { placings: new Map<string, Placing>(), warnings: [] };

    const known = new Set(members.map((member) => member.id));
    const concerned = [
      ...members
        .filter((member) => isConcerned(member, placings.get(member.id), rubricSince))
        .map((member) => member.id),
      ...[...placings.keys()].filter((each) => !known.has(each)),
    ];
    const isCurrent = (book: Book): boolean => book.rows.assignment.unsettled === unsettled;
    await this.books.changeEach(id, concerned, async (book, ids) => isCurrent(book) && place(book, ids, placings));
    return this.books.change(id, async (book) => {
      if (!isCurrent(book)) return false;
      const { sheet: described } = book.details;
      await book.updateDetails({ sheet: described && { ...described, warnings } });
      await book.rows.update({ unsettled: 0 });
      return true;
    });
  }
}

function isConcerned({ state }: ClassMember, placing: Placing | undefined, rubricSince: number): boolean {
  const { placement, sheetMarks = state.sheetMarks } = placing ?? {};
  return (
    state.rubricSince !== rubricSince ||
    JSON.stringify([placement, sheetMarks]) !== JSON.stringify([state.placement, state.sheetMarks])
  );
}

async function place(book: Book, ids: readonly string[], placings: ReadonlyMap<string, Placing>): Promise<void> {
  const { students } = book.rows;
  const stored = await book.students(ids, []);
  const isOnlyARow = (id: string): boolean => {
    const student = stored.get(id);
    return student?.attempts.length === 0 && student.decisions.length === 0 && !student.state.isAdded;
  };
  await students.delete(ids.filter((id) => !placings.has(id) && isOnlyARow(id)));
  await students.add(
    ids.flatMap((id) => (stored.has(id) || !placings.has(id) ? [] : { id, state: JSON.stringify(placings.get(id)) })),
  );
  await book.remark(ids, {
    edit({ id, state }) {
      // Without a sheet, whose its marks were is remembered for the next one.
      const { placement, sheetMarks = state.sheetMarks } = placings.get(id) ?? {};
      return { placement, sheetMarks };
    },
  });
}
