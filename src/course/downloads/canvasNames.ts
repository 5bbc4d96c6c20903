import { groupBy } from '../../support/groupBy';
import { plain } from '../../support/spelling';
import type { Entry } from '../archives/entry';
import { idKey } from '../csvTable';
import type { SheetStudent } from '../gradebook/sheet';

/** `anon_x7Kq2_9001_Die.java` */
const ANONYMOUS = /^(?<prefix>(?<late>LATE_)?anon_(?<user>[A-Za-z\d]{5}))_/;
/** What stands before the attachment's id in `berganna_LATE_101_9001_Die.java`. */
const PREFIX = /^(?<prefix>(?<name>[^/ .-]*?)(?<late>_LATE|_late)?_(?<user>\d+))_$/;
/** `9001_Die.java`, or `link.html`, which is no attachment. */
const REST = /^(?:(?<attachment>\d+)_|(?=(?:text|link)\.html$))(?<path>.+)$/;

/** One way to take a file's name apart. */
export interface Reading {
  readonly file: Entry;
  readonly prefix: string;
  /** A student's or a group's. Absent under anonymous grading. */
  readonly name?: string;
  readonly late: boolean;
  readonly user: string;
  readonly attachment?: string;
  readonly path: string;
}

export type Readings = readonly [Reading, ...Reading[]];

/**
 * The readings that remain of each file that has any. Numbers may end a group's name and start a file's, so
 * `room_104_101_9011_Die.java` is from user 101 or from user 104 until the other files or the sheet rule one out.
 */
export function readNames(files: readonly Entry[], students: readonly SheetStudent[] = []): Readings[] {
  const all = files.map(readingsOf).filter(isAny);
  const uses = groupBy(all.flat(), ({ prefix, attachment = '' }) => `${prefix}_${attachment}`);
  // No two files are the same attachment, and no id starts with 0.
  const possible = all.map((readings) =>
    narrowed(
      readings,
      ({ prefix, user, attachment = '' }) =>
        uses.get(`${prefix}_${attachment}`)?.length === 1 && !user.startsWith('0') && !attachment.startsWith('0'),
    ),
  );
  const sure = new Map(possible.flatMap(([only, other]) => (other ? [] : [[only.user, only.prefix] as const])));
  const names = new Map(students.map(({ id, name }) => [idKey(id), plain(name)]));
  return possible.map((each) => {
    // A user's files all start alike.
    const readings = narrowed(each, ({ user, prefix }) => (sure.get(user) ?? prefix) === prefix);
    const [known, rival] = readings.filter(({ user }) => names.has(user) || sure.has(user));
    if (!known || rival) return readings;
    // That number may be the only one in the sheet just because the sheet lacks the real user, so more must fit.
    const isBorneOut =
      sure.has(known.user) ||
      names.get(known.user) === plain(known.name ?? '') ||
      hasLargestAttachment(known, readings);
    return isBorneOut ? [known] : readings;
  });
}

/** Canvas has more files than users, so of the numbers in `grupp_1_101_9011_2_lab.zip` the largest is the attachment. */
function hasLargestAttachment({ attachment }: Reading, readings: Readings): boolean {
  const numbers = readings.flatMap((other) => [other.user, other.attachment ?? 0]).map(Number);
  return attachment === undefined || Number(attachment) === Math.max(...numbers);
}

function readingsOf(file: Entry): Reading[] {
  const anonymous = ANONYMOUS.exec(file.path);
  const cuts = anonymous ? [anonymous[0].length] : [...file.path.matchAll(/\d_/g)].map(({ index }) => index + 2);
  return cuts.flatMap((cut) => {
    const { prefix, name, late, user } = (anonymous ?? PREFIX.exec(file.path.slice(0, cut)))?.groups ?? {};
    const { attachment, path } = REST.exec(file.path.slice(cut))?.groups ?? {};
    return prefix && user && path ? { file, prefix, name, late: Boolean(late), user, attachment, path } : [];
  });
}

/** A test that none passes tells nothing. */
function narrowed(readings: Readings, test: (reading: Reading) => boolean): Readings {
  const passing = readings.filter(test);
  return isAny(passing) ? passing : readings;
}

function isAny(readings: readonly Reading[]): readings is [Reading, ...Reading[]] {
  return readings.length > 0;
}
