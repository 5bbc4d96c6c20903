import path from 'node:path';
import { groupBy } from '../../support/groupBy';
import { studentNames } from '../../support/studentNames';
import type { TextReader } from '../../support/text';
import { UserError } from '../../support/userError';
import type { StudentLayout } from '../../support/studentLayout';
import type { Platform } from '../markedClass';
import { openGiven, type Given, type Source } from './openGiven';
import {
  fileOwner,
  holdsOnlyArchives,
  looksLikeAClass,
  subfolderOwners,
  unwrapped,
  withoutExtension,
  type Owner,
} from './ownSorting';
import { recognise, type PlatformDownload } from './recognise';
import type { Clues } from './layout';
import type { Submission } from './submission';
import { isWork, MOST_VERSIONS } from './tree';

const byName = new Intl.Collator('en', { numeric: true }).compare;

export interface DownloadOptions {
  readonly students: StudentLayout;
  readonly assignment?: string;
  readonly gradebook?: string;
  /** The output folder. It is no student's, and to ask for one is a sign that a class is meant. */
  readonly out?: string;
}

export interface Download {
  readonly platform: Platform;
  readonly submissions: readonly Submission[];
  /** False if each path that was given is one student. */
  readonly isClass: boolean;
  readonly warnings: readonly string[];
  close(): void;
}

/** Finds the students in `sources`. Their files are read later, one student at a time. */
export async function openDownload(
  sources: readonly Source[],
  options: DownloadOptions & Clues,
  reader: TextReader,
): Promise<Download> {
  const nameOf = (source: Source): string => (typeof source === 'string' ? source : source.name);
  const paths = sources.map(nameOf);
  const open: Given[] = [];
  const close = (): void => open.forEach((given) => given.close());
  const downloads: PlatformDownload[] = [];
  const owners: Owner[] = [];
  const guesses: string[] = [];
  let isClass = false;
  try {
    for (const source of sources) {
      const each = nameOf(source);
      const given = await openGiven(source, reader, options.out);
      open.push(given);
      if (given.archive && given.entries.length === 0 && options.gradebook !== undefined && paths.length === 1) {
        throw new UserError(`${each} is damaged, empty or not a zip. Download it again, or unpack it yourself.`);
      }
      const download = await platformDownload(given, options, reader);
      const several = download ? [] : ownersIn(given, options, paths.length === 1);
      if (download?.submissions.length && download.submissions.every(isFeedback))
        throw new UserError(`${each} is the feedback to upload. Give the platform's download of the hand-ins.`);
      if (download) downloads.push(download);
      owners.push(...(several ?? [{ ...oneOwner(given), typedPath: each }]));
      if (options.students === 'auto' && several?.length && several.length <= MOST_VERSIONS) {
        guesses.push(`${each} was taken for a class of ${several.length}. For one student, add --students folders.`);
      }
      // Thousands of students' zips must not stay open.
      if (several) isClass = true;
      else open.pop()?.close();
    }
    const all = joined(downloads, named(owners), paths);
    return { ...all, warnings: [...guesses, ...all.warnings], isClass, close };
  } catch (error) {
    close();
    throw error;
  }
}

async function platformDownload(
  { entries, archive }: Given,
  { students, out, ...clues }: DownloadOptions & Clues,
  reader: TextReader,
): Promise<PlatformDownload | undefined> {
  if (students === 'folders') return undefined;
  const download = await recognise(entries, reader, clues);
  // A teacher who has sorted a download into a folder a student knows the students by the folders' names.
  return download?.submissions.length === 1 && !archive && out === undefined ? undefined : download;
}

/** Our own feedback.zip is laid out as the platform's download is, and Canvas's has source code in it. */
function isFeedback({ entries }: Submission): boolean {
  return entries.length > 0 && entries.every((entry) => /(^|\/)feedback\.\w+$/.test(entry.path));
}

/** Undefined if it is one student's. */
function ownersIn(
  { location, entries, archive }: Given,
  { students, out }: DownloadOptions,
  isAlone: boolean,
): Owner[] | undefined {
  if (students === 'folders' || (archive && entries.length === 0)) return undefined;
  const folder = archive ? withoutExtension(location) : location;
  const sorted = (owners: Owner[]): Owner[] => owners.sort((a, b) => byName(a.location, b.location));
  if (students === 'files')
    return archive && !isAlone ? undefined : sorted(entries.filter(isWork).map((file) => fileOwner(folder, file)));
  if (students === 'subfolders') return sorted(subfolderOwners(folder, archive ? unwrapped(entries) : entries));

  // A lone folder of folders may be one student's versions, as in an autograder, so it takes a sign from the teacher.
  const inner = unwrapped(entries);
  const isClass = holdsOnlyArchives(inner) || ((archive !== undefined || out !== undefined) && looksLikeAClass(inner));
  return isAlone && isClass ? sorted(subfolderOwners(folder, inner)) : undefined;
}

function oneOwner({ location, entries, archive }: Given): Owner {
  return archive ? fileOwner(path.dirname(location), archive) : { location, entries };
}

/** anna.zip and the folder anna that it was unpacked into are one student. */
function named(owners: readonly Owner[]): Submission[] {
  const students = groupBy(owners, ({ location }) => location);
  const names = studentNames([...students.keys()]);
  return [...students.values()].map((own, index) => {
    const name = names[index]?.normalize() ?? '';
    const entries = new Map(own.flatMap((owner) => owner.entries).map((entry) => [entry.path, entry]));
    return { student: { id: name, name, late: false }, entries: [...entries.values()], typedPath: own[0].typedPath };
  });
}

/** A later download, such as one of late hand-ins, replaces a student's earlier hand-in. */
function joined(
  downloads: readonly PlatformDownload[],
  others: readonly Submission[],
  paths: readonly string[],
): Pick<Download, 'platform' | 'submissions' | 'warnings'> {
  const [platform = 'folders', another] = new Set(downloads.map((download) => download.platform));
  if (another) throw new UserError(`These downloads are from both ${platform} and ${another}. Grade one at a time.`);
  const fromPlatform = downloads.flatMap((download) => download.submissions);
  fromPlatform.sort((a, b) => byName(a.student.name, b.student.name) || byName(a.student.id, b.student.id));
  const byId = [...groupBy([...fromPlatform, ...others], ({ student }) => student.id)];
  if (byId.length === 0) throw new UserError(`There are no students in ${paths.join(', ')}.`);
  const repeated = byId.filter(([, own]) => own.length > 1);
  return {
    platform,
    submissions: byId.map(([, own]) => own.reduce((earlier, later) => replacedBy(earlier, later))),
    warnings: [
      ...downloads.flatMap(({ warnings }) => warnings),
      ...repeated.map(
        ([id, own]) =>
          `${[...new Set(own.map(({ student }) => student.name))].join(' or ')} (${id}) has ${own.length} hand-ins. Only the last one given was graded.`,
      ),
    ],
  };
}

/** A folder named by a student's id, such as their .rar unpacked, is still that student's on the platform. */
export function replacedBy<Part extends Omit<Submission, 'entries'>>(earlier: Part, later: Part): Part {
  if (later.feedbackTo || later.student.name !== later.student.id) return later;
  const { student, feedbackTo, possibleIds, aliases = [] } = earlier;
  return { ...later, student, feedbackTo, possibleIds, aliases: feedbackTo ? [student.id] : aliases };
}
