import { setImmediate } from 'node:timers/promises';
import { termsOf, type AttemptOrder, type GradedAttempt } from '../../course/record/gradeAttempt';
import { reportOfVerdict } from '../../course/record/standing';
import { undecided } from '../../grader/engine/verdict';
import { say } from '../../messages/message';
import { JobFailure } from '../../storage/jobQueue';
import { packed } from '../../support/packed';
import { Book } from './book';
import { unlessErased, type Books } from './books';

/** Those that a file which an attempt lacks is looked for in. */
const EARLIER_ATTEMPTS = 20;

export interface AttemptJob {
  readonly order: AttemptOrder;
  /** Whether a student has sent any of the files straight to the service. */
  readonly needsSandbox: boolean;
}

/** The two ends of grading an attempt. The service's runner and the command each bring their own grader. */
export class AttemptJobs {
  constructor(private readonly books: Books) {}

  /** Undefined if it has been erased. */
  async begin(attemptId: string): Promise<AttemptJob | undefined> {
    const owner = await this.books.store.ownerOf(attemptId);
    if (!owner) return undefined;
    return this.books.read(owner.assignmentId, (book) => jobIn(book, owner.studentId, attemptId)).catch(unlessErased);
  }

  /** Stores the report and the student's new mark together. A failure holds the mark, and tells the cause. */
  async finish(attemptId: string, outcome: GradedAttempt | JobFailure): Promise<void> {
    // SQLite never waits, and kept verdicts come at once, so a class's results would shut out every request.
    await setImmediate();
    const { store } = this.books;
    const owner = await store.ownerOf(attemptId);
    if (!owner) return;
    const graded =
      outcome instanceof JobFailure
        ? await this.books.read(owner.assignmentId, (book) => failed(book, outcome)).catch(unlessErased)
        : outcome;
    if (!graded) return store.queue.finish(attemptId, outcome);
    const { terms, grader, ...documents } = graded;
    await store.finish({ id: attemptId, ...owner }, { terms, grader }, async (rows) => {
      await rows.students.updateDocuments([attemptId], documents);
      await new Book(rows).remark([owner.studentId]);
    });
  }
}

async function jobIn(book: Book, studentId: string, attemptId: string): Promise<AttemptJob | undefined> {
  const { students } = book.rows;
  const { attempts = [] } = (await book.students([studentId], [])).get(studentId) ?? {};
  const [own, ...earlier] = attempts.slice(0, attempts.findIndex(({ id }) => id === attemptId) + 1).reverse();
  if (!own) return undefined;
  const ids = [own, ...earlier.slice(0, EARLIER_ATTEMPTS)].map(({ id }) => id);
  const documents = await students.documents(ids, ['files', 'verdicts']);
  const [files, ...earlierFiles] = ids.flatMap((id) => documents.get(id)?.files ?? []);
  let verdicts = documents.get(own.id)?.verdicts;
  const twin = verdicts ? undefined : await students.gradedTwin(own.fingerprint);
  if (twin) verdicts = (await students.documents([twin], ['verdicts'])).get(twin)?.verdicts;
  const needsSandbox = [own, ...earlier].some(({ summary }) => summary.via === 'student');
  return (
    files && {
      order: { files, earlier: earlierFiles, verdicts: verdicts ?? undefined, rubric: book.rubric },
      needsSandbox,
    }
  );
}

function failed({ rubric }: Book, { reason }: JobFailure): GradedAttempt {
  const message = say('handIn.graderStopped', { cause: reason });
  return {
    report: packed(reportOfVerdict(rubric, undecided(message), [message])),
    sources: packed([]),
    terms: termsOf(rubric),
  };
}
