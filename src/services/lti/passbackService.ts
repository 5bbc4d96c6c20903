import type { PassbackSettings, PassbackView, SentMark } from '../../contract/lti';
import type { CourseRecord, ScoredStudent } from '../../storage/courseRows';
import type { Book } from '../assignments/book';
import type { Books } from '../assignments/books';
import { Problem } from '../problem';
import { save } from './markSender';
import type { PlatformService } from './platformService';
import { lastRunOf, sendingOf, sendingState } from './sentMarks';

const NO_PLATFORM = 'The platform is no longer registered with this service.';
const NO_COLUMN = 'The link has no column in the gradebook. Let it accept grades, and open it again.';

/** The teacher's side of sending marks to a course's gradebook. `CourseRunner` does the sending. */
export class PassbackService {
  constructor(
    private readonly books: Books,
    private readonly platforms: PlatformService,
  ) {}

  async view(id: string): Promise<PassbackView> {
    const course = await this.books.read(id, courseIn);
    const students = await this.books.readPages(id, ({ rows }, after, take) => rows.course.students(-1, after, take));
    const isRegistered = (await this.platforms.find({ id: course.platformId })).length > 0;
    const { problem, rosterProblem } = lastRunOf(course);
    return {
      link: course.linkTitle,
      automatic: course.automatic,
      problem: isRegistered ? (course.columnUrl === null ? NO_COLUMN : problem) : NO_PLATFORM,
      retryAt: course.failures > 0 ? new Date(Math.max(Number(course.dueAt), Date.now())).toISOString() : undefined,
      rosterProblem,
      students: students.map((student) => sentMarkOf(student, course)),
    };
  }

  configure(id: string, { automatic }: PassbackSettings): Promise<PassbackView> {
    return this.change(id, (book) => book.rows.course.ask(book.version, { automatic }));
  }

  /** Every mark that is decided now. Those that were refused are tried again. */
  release(id: string): Promise<PassbackView> {
    return this.change(id, (book) => book.rows.course.ask(book.version, { releasedIn: book.version }));
  }

  releaseOne(id: string, studentId: string): Promise<PassbackView> {
    return this.change(id, async (book) => {
      await book.student(studentId, []);
      const student = await book.rows.course.student(studentId);
      if (student?.status !== 'marked') throw new Problem('not-graded', 'The student has no mark to send.');
      await save(book, student, { forcedIn: book.version });
      await book.rows.course.ask(book.version);
    });
  }

  private async change(id: string, work: (book: Book) => Promise<void>): Promise<PassbackView> {
    await this.books.change(id, (book) => courseIn(book).then(() => work(book)));
    return this.view(id);
  }
}

async function courseIn({ rows }: Book): Promise<CourseRecord> {
  const course = await rows.course.find();
  if (!course)
    throw new Problem('no-course', 'This assignment has not been opened from a course on a learning platform.');
  return course;
}

function sentMarkOf(student: ScoredStudent, course: CourseRecord): SentMark {
  const state = sendingState(student, course);
  const { arrived, refusal } = sendingOf(student);
  return { id: student.id, state, arrived, refusal: state === 'refused' ? refusal : undefined };
}
