import { say } from '../../messages/message';
import { groupBy } from '../../support/groupBy';
import { plain } from '../../support/spelling';
import { UserError } from '../../support/userError';
import type { Entry } from '../archives/entry';
import { chooseAssignment } from '../chooseAssignment';
import { asHandedIn, matchesOf, NOTHING_SORTED, type Layout, type Match } from './layout';
import type { Submission } from './submission';
import { byTopName } from './tree';

const PLACE = String.raw`(?<name>[^/]+)/(?<assignment>[^/]+)/(?:(?:Version|Wersja) (?<version>\d+)/)?(?<path>.+)$`;
const WITHOUT_ROOT = RegExp(`^${PLACE}`);
const UNDER_ROOT = RegExp(`^(?<root>[^/]+)/${PLACE}`);
/** In other languages, the two root folders are told by what they hold. */
const SUBMITTED = /^(Submitted files|Inskickade filer|Inlämnade filer|Przesłane pliki)$/i;
const WORKING = /^(Working files|Arbetsfiler|Pliki robocze)$/i;

export const teams: Layout = {
  platform: 'Teams',
  sort(files, { assignment, sheet }) {
    const submitted = submittedAmong(files);
    const assignments = groupBy(submitted, ({ parts }) => parts.assignment);
    const [first, second] = assignments.keys();
    if (first === undefined) return NOTHING_SORTED;
    // `assignment` also picks the gradebook's column, which may have another title.
    const title = second === undefined ? first : chooseAssignment([...assignments.keys()], assignment, 'The download');
    const students = [...groupBy(assignments.get(title) ?? [], ({ parts }) => parts.name)];
    const besideVersions = new Set(
      students.flatMap(([, own]) => (own.some(isVersioned) ? own.filter((match) => !isVersioned(match)) : [])),
    );
    return {
      submissions: students.map(([name, own]) => submissionOf(name, own)),
      owned: [
        ...submitted.filter((match) => !besideVersions.has(match)).map(({ file }) => file),
        ...workingCopies(files, submitted),
      ],
      warnings: requireSameAssignment(title, sheet?.title ?? assignment),
    };
  },
};

function isVersioned({ parts }: Match): boolean {
  return parts.version !== undefined;
}

function submittedAmong(files: readonly Entry[]): Match[] {
  const roots = [...groupBy(matchesOf(files, UNDER_ROOT), ({ parts }) => parts.root)];
  const named = roots.find(([root]) => SUBMITTED.test(root));
  if (named) return named[1];
  const [only = [], another] = roots.map(([, own]) => inClassAssignments(own)).filter((own) => own.length > 0);
  return only.length > 0 && !another ? only : inClassAssignments(matchesOf(files, WITHOUT_ROOT));
}

/** The files of the assignments that have versions. One student may keep versions in folders too, so it takes two. */
function inClassAssignments(matches: readonly Match[]): Match[] {
  const versioned = matches.filter(isVersioned);
  if (new Set(versioned.map(({ parts }) => parts.name)).size < 2) return [];
  const assignments = new Set(versioned.map(({ parts }) => parts.assignment));
  return matches.filter(({ parts }) => assignments.has(parts.assignment));
}

/** What students have not handed in lies under a second root, with the same folders as the first. */
function workingCopies(files: readonly Entry[], submitted: readonly Match[]): Entry[] {
  const folderOf = ({ parts }: Match): string => `${parts.name}/${parts.assignment}`;
  const folders = new Set(submitted.map(folderOf));
  const isCopy = (match: Match): boolean => folders.has(folderOf(match));
  return [...byTopName(files)].flatMap(([root, own]) =>
    root !== submitted[0]?.parts.root && (WORKING.test(root) || matchesOf(own, UNDER_ROOT).some(isCopy)) ? own : [],
  );
}

function submissionOf(name: string, own: readonly Match[]): Submission {
  const versions = groupBy(own, ({ parts }) => String(Number(parts.version ?? 0)));
  const latest = String(Math.max(...[...versions.keys()].map(Number)));
  return {
    student: { id: name, name, late: false },
    entries: versions.get(latest)?.map(asHandedIn) ?? [],
    notes: versions.size > 1 ? [say('handIn.lastVersion', { version: latest })] : [],
  };
}

/** "Labb 2" is not "Labb 1". "Tärningar" may be, and gets a warning. */
function requireSameAssignment(title: string, wanted = title): string[] {
  const numbersIn = (text: string): number[] => text.match(/\d+/g)?.map(Number) ?? [];
  const lacksANumberOf = (a: string, b: string): boolean => numbersIn(b).some((each) => !numbersIn(a).includes(each));
  if (lacksANumberOf(title, wanted) && lacksANumberOf(wanted, title)) {
    throw new UserError(
      `The download has the hand-ins of "${title}", but the marks are for "${wanted}". Give that assignment's download, or choose another with --assignment.`,
    );
  }
  const isAlike = plain(title).includes(plain(wanted)) || plain(wanted).includes(plain(title));
  return isAlike ? [] : [`The hand-ins of "${title}" were marked as "${wanted}".`];
}
