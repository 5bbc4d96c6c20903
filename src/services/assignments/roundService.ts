import type { DownloadLayout, RoundView } from '../../contract/assignments';
import { replacedBy } from '../../course/downloads/download';
import type { SentFile } from '../../course/downloads/openGiven';
import type { Arrival } from '../../course/record/arrival';
import type { Identity, StudentState } from '../../course/record/studentRecord';
import { groupBy } from '../../support/groupBy';
import { nameKey } from '../../support/spelling';
import { counted } from '../../support/words';
import { Problem } from '../problem';
import { digest } from '../secrets';
import { requireNoCourse, requireOnePlatform, type Shared } from './assignmentService';
import { movedBy, type Book } from './book';
import { claimBy, type Caller, type ClassMember } from './books';
import { MAX_ROUNDS, MAX_STUDENTS, REPORT_BYTES, requireAtMost, STUDENT_BYTES } from './limits';
import type { ReadDownload } from './readUploads';
import { otherAssignment, withoutFlags } from './refusals';
import { sheetIn } from './settler';
import type { Details } from './stored';

/** An id is a key in the database, and part of an address. */
const STORABLE_ID = /^[^\0]{1,200}$/;

export interface DownloadRequest {
  readonly files: readonly SentFile[];
  readonly students?: DownloadLayout;
  readonly assignment?: string;
}

/** Takes in downloads. */
export class RoundService {
  constructor(private readonly shared: Shared) {}

  async upload(id: string, { students = 'auto', ...request }: DownloadRequest, caller: Caller): Promise<RoundView> {
    const { books, paperwork } = this.shared;
    const terms = await books.read(id, async (book) => ({ rubric: book.rubric, sheet: await sheetIn(book) }));
    const download = await paperwork.run('readDownload', { ...request, ...terms, students });
    return this.add(id, { ...download, warnings: download.warnings.map(withoutFlags) }, caller);
  }

  /** Refuses a download that is of another assignment. */
  async requireOwn(id: string, download: ReadDownload): Promise<void> {
    const { books } = this.shared;
    requireOwn(download, await books.read(id, ({ details }) => details), await books.members(id));
  }

  /**
   * Each hand-in that differs from its student's in the last download becomes an attempt. They are stored a few at a
   * time, so one that is cut off before its answer is partly in, and sending it again adds the rest.
   */
  add(id: string, download: ReadDownload, caller: Caller): Promise<RoundView> {
    const { books, settler, budget } = this.shared;
    const { platform, arrivals, warnings } = download;
    const claim = claimBy(caller, ['download', hashOfDownload(arrivals)]);
    return settler.after(id, async () => {
      const [earlier, details] = await books.read(
        id,
        async (book) => [await book.replay<RoundView>(claim), book.details] as const,
      );
      // The warnings may name students, and a receipt outlasts one who is erased, so it has none of them.
      const warned = (round: RoundView): RoundView => ({ ...round, warnings: [...warnings, ...round.warnings] });
      if (earlier) return warned(earlier);
      const members = await books.members(id);
      requireNoCourse(details);
      requireOwn(download, details, members);
      requireOnePlatform(platform, details.sheet);
      const unfit = arrivals.find(({ identity }) => !STORABLE_ID.test(identity.student.id))?.identity.student.id;
      if (unfit !== undefined)
        throw new Problem(
          'invalid-request',
          `The name ${JSON.stringify(unfit.slice(0, 100))} cannot be a student's id. Rename it.`,
        );

      const states = new Map(members.map((member) => [member.id, member.state]));
      const stateOf = ({ identity }: Arrival): StudentState | undefined => states.get(identity.student.id);
      const changed = arrivals.filter((arrival) => stateOf(arrival)?.downloaded !== arrival.hash);
      const newcomers = arrivals.filter((arrival) => !stateOf(arrival)).length;
      const active = members.filter(({ state }) => state.isActive).length;
      requireAtMost(MAX_STUDENTS, active + newcomers, 'students in an assignment');
      const bytes = changed.reduce(
        (sum, { files }) => sum + 2 * files.length + REPORT_BYTES,
        newcomers * STUDENT_BYTES,
      );
      if (bytes > 0) budget.admit(caller.client, bytes);

      const round = await books.change(id, async (book) => {
        const latest = (await book.rows.rounds()).length;
        const number = latest + Number(changed.length > 0);
        requireAtMost(MAX_ROUNDS, number, 'rounds in an assignment');
        const at = new Date().toISOString();
        const view = {
          number,
          at,
          by: caller.name,
          handIns: arrivals.length,
          changed: changed.length,
          warnings: [...warnings],
        };
        if (number > latest) await book.rows.addRound(number, JSON.stringify(view));
        if (platform !== 'folders' || !book.details.platform) await book.updateDetails({ platform });
        return view;
      });
      const concerned = arrivals.filter((arrival) => isNews(arrival, stateOf(arrival)));
      let repeats = 0;
      await books.changeEach(id, concerned, async (book, some) => (repeats += await takeIn(book, some, round)));
      const answer = { ...round, warnings: repeatWarning(repeats) };
      return warned(claim ? await books.change(id, (book) => book.once(claim, () => Promise.resolve(answer))) : answer);
    });
  }

  /** Sets aside the downloaded work of all but these students, until a download has it again. Answers with how many. */
  withdrawAllBut(id: string, present: ReadonlySet<string>): Promise<number> {
    const { books, settler } = this.shared;
    return settler.after(id, async () => {
      const absent = (await books.members(id)).filter(
        (each) => each.state.downloaded && !each.state.isWithdrawn && !present.has(each.id),
      );
      let count = 0;
      await books.changeEach(
        id,
        absent.map((member) => member.id),
        async (book, ids) => {
          const students = await book.students(ids, []);
          const gone = ids.filter((each) => students.get(each)?.attempts.at(-1)?.summary.via === 'download');
          if (gone.length === 0) return;
          await book.rows.students.stopGrading(gone);
          await book.remark(gone, { edit: () => ({ isWithdrawn: true, before: undefined }) });
          await book.unsettle();
          count += gone.length;
        },
      );
      return count;
    });
  }
}

export function hashOfDownload(arrivals: readonly Arrival[]): string {
  return digest(JSON.stringify(arrivals.map(({ identity, hash }) => [identity.student.id, hash])));
}

/** Answers with how many of them are back at the files of an earlier attempt. */
async function takeIn(book: Book, arrivals: readonly Arrival[], { number: round, by }: RoundView): Promise<number> {
  const byId = new Map(arrivals.map((arrival) => [arrival.identity.student.id, arrival]));
  const known = await book.students([...byId.keys()], []);
  const newcomers = [...byId].filter(([id]) => !known.has(id));
  await book.rows.students.add(newcomers.map(([id, { identity }]) => ({ id, state: JSON.stringify({ identity }) })));
  const attempts = [...byId]
    .filter(([id, { hash }]) => known.get(id)?.state.downloaded !== hash)
    .map(([id, work]) => ({ student: known.get(id) ?? { id, attempts: [] }, work, late: work.identity.student.late }));
  await book.addAttempts(attempts, { round, by, via: 'download' });
  await book.remark([...byId.keys()], {
    touch: true,
    edit(student) {
      const { hash, identity } = byId.get(student.id) as Arrival;
      const moved = student.state.downloaded !== hash && movedBy('attempt', student);
      return { ...moved, identity: identityAfter(student.state, identity), downloaded: hash, isWithdrawn: undefined };
    },
  });
  await book.unsettle();
  return attempts.filter(({ student, work }) => {
    const at = student.attempts.findLastIndex(({ fingerprint }) => fingerprint === work.fingerprint);
    return at >= 0 && at < student.attempts.length - 1;
  }).length;
}

function identityAfter({ identity: earlier, downloaded }: StudentState, later: Identity): Identity {
  return downloaded && earlier.feedbackTo ? replacedBy(earlier, later) : later;
}

function isNews({ hash, identity }: Arrival, state: StudentState | undefined): boolean {
  if (state?.downloaded !== hash || state.isWithdrawn) return true;
  return JSON.stringify(identityAfter(state, identity)) !== JSON.stringify(state.identity);
}

function repeatWarning(count: number): string[] {
  if (count === 0) return [];
  return [
    `${counted(count, 'hand-in')} went back to the files of an earlier attempt. If this is an old download, give the latest one again.`,
  ];
}

function requireOwn({ platform, arrivals }: ReadDownload, details: Details, members: readonly ClassMember[]): void {
  const { platform: before = 'folders' } = details;
  if (platform !== 'folders' && before !== 'folders' && platform !== before)
    throw otherAssignment(`The earlier downloads were from ${before}, and this is from ${platform}.`);
  if (platform !== 'Moodle') return;

  // Moodle numbers the participants anew for each assignment.
  const idsByName = (identities: readonly Identity[]): Map<string, string | undefined> => {
    const named = groupBy(
      identities.filter(({ feedbackTo }) => feedbackTo),
      ({ student }) => nameKey(student.name),
    );
    return new Map([...named].map(([name, [first, namesake]]) => [name, namesake ? undefined : first.student.id]));
  };
  const known = idsByName(members.map(({ state }) => state.identity));
  const pairs = [...idsByName(arrivals.map(({ identity }) => identity))].filter(([name, id]) => id && known.get(name));
  const renumbered = pairs.filter(([name, id]) => known.get(name) !== id).length;
  if (renumbered > 1 && 2 * renumbered > pairs.length)
    throw otherAssignment('The students have other participant numbers than in the earlier downloads.');
  requireSameOwners(arrivals, members);
}

/** Moodle numbers groups in a series of their own, so a group's work could become a participant's next attempt. */
function requireSameOwners(arrivals: readonly Arrival[], members: readonly ClassMember[]): void {
  const earlier = members.filter(({ state }) => state.identity.feedbackTo).map(({ state }) => state.identity.student);
  const later = arrivals.filter(({ identity }) => identity.feedbackTo).map(({ identity }) => identity.student);
  // Under blind marking all have one name, until they are revealed.
  const areNamed = (students: typeof later): boolean => new Set(students.map(({ name }) => name)).size > 1;
  if (!areNamed(earlier) || (later.length > 1 && !areNamed(later))) return;
  const names = new Map(earlier.map(({ id, name }) => [id, name]));
  const known = later.filter(({ id }) => names.has(id));
  const others = known.filter(({ id, name }) => nameKey(names.get(id) ?? '') !== nameKey(name));
  const [first] = others;
  if (first && 2 * others.length > known.length)
    throw otherAssignment(
      `Number ${first.id} was ${names.get(first.id)} in the earlier downloads, and is ${first.name} here.`,
    );
}
