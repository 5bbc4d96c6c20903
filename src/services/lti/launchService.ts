import type { Lab } from '../../contract/handIns';
import { LABS } from '../../grader/settings';
import type { CourseRecord } from '../../storage/courseRows';
import type { LtiStore } from '../../storage/ltiStore';
import { tallyOf, type AssignmentService } from '../assignments/assignmentService';
import type { Book } from '../assignments/book';
import { unlessErased, type Books, type Caller } from '../assignments/books';
import type { LinkService } from '../assignments/linkService';
import type { StorageBudget } from '../budget/storageBudget';
import { digest } from '../secrets';
import { enrol } from './enrol';
import type { Launch, LaunchCheck } from './launchCheck';
import { LaunchRefusal } from './launchRefusal';
import { lastRunOf } from './sentMarks';

/** A day's marking, or an evening's work. */
const SESSION_HOURS = 12;

export interface LaunchNeeds {
  readonly books: Books;
  readonly assignments: AssignmentService;
  readonly links: LinkService;
  readonly budget: Pick<StorageBudget, 'admit'>;
  /** The only one that the service takes, if there is such a one. */
  readonly lab?: Lab;
}

/** Whether a course of an assignment's is the one that a launch is from. */
type IsOwn = (course: CourseRecord) => boolean;

/** Turns a launch into a link to the assignment that it is for. */
export class LaunchService {
  constructor(
    private readonly needs: LaunchNeeds,
    private readonly check: LaunchCheck,
    private readonly store: LtiStore,
  ) {}

  login(fields: unknown, base: string): Promise<string> {
    return this.check.login(fields, base);
  }

  /** Answers with the page to go to, which is to be put after the service's address. */
  async launch(fields: unknown, client: string): Promise<string> {
    const { books, links, budget } = this.needs;
    const launch = await this.check.verify(fields);
    const { platform, person, role } = launch;
    const caller = { name: person.name ?? person.id, client };
    const isOwn = await this.ownerTest(launch);
    const id = launch.assignment ?? (await this.assignmentOfLink(launch, isOwn, caller));
    const isFound = await books
      .change(id, async (book) => {
        await follow(book, launch, isOwn);
        if (role === 'student') await enrol(book, [person], (bytes) => budget.admit(client, bytes));
        return true;
      })
      .catch(unlessErased);
    if (!isFound) throw new LaunchRefusal(404, 'launch.noAssignment', { id });
    const link = {
      role,
      name: caller.name,
      studentId: role === 'student' ? person.id : undefined,
      hours: SESSION_HOURS,
    };
    const { path } = await links.create(id, link, caller, digest(person.id));
    return path.replace('#', `?platform=${platform.id}#`);
  }

  /** All of Instructure's Canvases have one issuer, so another registration takes over only once the first is removed. */
  private async ownerTest({ platform: { id, issuer }, contextId }: Launch): Promise<IsOwn> {
    const others = (await this.store.platforms({ issuer })).map((each) => each.id).filter((each) => each !== id);
    return (course) =>
      course.issuer === issuer && course.contextId === contextId && !others.includes(course.platformId);
  }

  private async assignmentOfLink(launch: Launch, isOwn: IsOwn, caller: Caller): Promise<string> {
    const { platform, contextId, link, role } = launch;
    const known = (await this.store.coursesOf({ issuer: platform.issuer, contextId, linkId: link.linkId })).find(isOwn);
    if (known) return known.id;
    if (role !== 'teacher') throw new LaunchRefusal(409, 'launch.notSetUp');
    const named = launch.lab?.toLowerCase() ?? this.needs.lab ?? 'dice';
    const lab = LABS.find((each) => each === named);
    if (!lab) throw new LaunchRefusal(400, 'launch.noLab', { lab: named, labs: LABS.join(', ') });
    const assignment = { title: link.linkTitle, lab };
    // Two first launches at once make one assignment.
    const key = JSON.stringify([platform.id, contextId, link.linkId, assignment]);
    return (await this.needs.assignments.create(assignment, { ...caller, key })).id;
  }
}

/** Ties the assignment to the launch's course, unless it has one, and keeps up with what the platform says of it. */
async function follow(book: Book, launch: Launch, isOwn: IsOwn): Promise<void> {
  const { platform, contextId, link, role, rosterUrl } = launch;
  const rows = book.rows.course;
  const found = await rows.find();
  if (found && !isOwn(found)) throw new LaunchRefusal(403, 'launch.otherCourse');
  if (!found && (await isInUse(book))) throw new LaunchRefusal(409, 'launch.inUse');
  const course = found ?? (await rows.create({ platformId: platform.id, issuer: platform.issuer, contextId, ...link }));
  await book.updateDetails({ course: launch.courseTitle });

  // A copy of the link must not draw the marks to its own column while the first has one.
  const lacksColumn = course.columnUrl === null || lastRunOf(course).isColumnGone === true;
  const isItsLink = link.linkId === course.linkId || (role === 'teacher' && lacksColumn && link.columnUrl !== null);
  const isNewColumn = isItsLink && link.columnUrl !== null && link.columnUrl !== course.columnUrl;
  if (isNewColumn) await rows.forgetScores();
  // A platform may tell a student less than it tells a teacher.
  if (isNewColumn || (isItsLink && link.columnUrl === course.columnUrl)) await rows.update(link);
  if (role !== 'student' || isNewColumn || platform.id !== course.platformId)
    await rows.ask(book.version, { platformId: platform.id, rosterUrl: role === 'student' ? undefined : rosterUrl });
}

/** An id is no secret once students have a link, and any teacher on the platform can name it in a parameter. */
async function isInUse(book: Book): Promise<boolean> {
  const { all, missing } = await tallyOf(book);
  const { platform, sheet } = book.details;
  const isKnownToStudents = (await book.rows.links()).some(({ role }) => role === 'student');
  return all > missing || platform !== undefined || sheet !== undefined || isKnownToStudents;
}
