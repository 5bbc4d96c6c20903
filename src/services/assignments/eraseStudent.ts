import type { RoundView } from '../../contract/assignments';
import { ERASED, namesOf, withoutNames } from '../../course/record/forgetting';
import type { DecisionBody } from '../../course/record/studentRecord';
import { scrubIfPossible } from '../../storage/scrubIfPossible';
import { requireSameSetUp, type Shared } from './assignmentService';
import type { Book } from './book';
import { sheetIn } from './settler';
import { ownerOf } from './stored';

/** With their attempts, decisions, links and checks, their rows in the sheet, and their name wherever we wrote it. */
export async function eraseStudent(shared: Shared, id: string, studentId: string): Promise<void> {
  const { books, settler, paperwork, space } = shared;
  // Their rows are known only once the class is placed.
  await settler.settle(id);
  await settler.after(id, async () => {
    const { state, rubric, ...before } = await books.read(id, async (book) => ({
      state: (await book.student(studentId, [])).student.state,
      rubric: book.rubric,
      rubricSince: book.rows.assignment.rubricSince,
      sheet: await sheetIn(book),
    }));
    const { sheet } = before;
    const rowIds = state.placement?.rows.map((row) => row.id) ?? [];
    const cut = sheet && (await paperwork.run('cutRows', { sheet, rubric, rowIds }));
    const remove = async (book: Book): Promise<void> => {
      requireSameSetUp(book, before);
      if (cut) await keepOnly(book, cut);
      const sharing = await book.rows.students.sharingWith([studentId]);
      await book.rows.deleteLinks({ studentId });
      await book.rows.deleteChecks(ownerOf(id, studentId));
      await book.rows.students.delete([studentId]);
      const names = [...namesOf(state), ...(cut?.names ?? [])];
      await forgetInRounds(book, names);
      await book.remark([...sharing, ...(await forgetInPairings(book, studentId, names))], { touch: true });
      await book.unsettle();
    };
    await space.reclaiming(() => books.change(id, remove));
  });
  await scrubIfPossible(space);
}

/** It keeps its hash, by which the others' marks in it are known. Without students, it is no sheet. */
async function keepOnly(book: Book, { bytes, students }: { bytes: Uint8Array; students: number }): Promise<void> {
  const { sheet } = book.details;
  await book.rows.replaceSheet(students > 0 ? bytes : undefined);
  await book.updateDetails({ sheet: sheet && students > 0 ? { ...sheet, students } : undefined });
}

async function forgetInRounds({ rows }: Book, names: readonly string[]): Promise<void> {
  for (const { number, summary } of await rows.rounds()) {
    const round = JSON.parse(summary) as RoundView;
    const without = JSON.stringify({ ...round, warnings: round.warnings.map((each) => withoutNames(each, names)) });
    if (without !== summary) await rows.rewordRound(number, without);
  }
}

/** Answers with whose they are. They stay, or a pairing that one of them replaced would count again. */
async function forgetInPairings({ rows }: Book, studentId: string, names: readonly string[]): Promise<string[]> {
  const concerned: string[] = [];
  for (const decision of await rows.students.decisions({ content: { contains: '"partner":' } })) {
    const body = JSON.parse(decision.content) as DecisionBody;
    if (body.partner !== studentId) continue;
    const comment = body.comment && withoutNames(body.comment, names);
    await rows.students.reword(decision, JSON.stringify({ ...body, partner: ERASED, comment }));
    concerned.push(decision.studentId);
  }
  return concerned;
}
