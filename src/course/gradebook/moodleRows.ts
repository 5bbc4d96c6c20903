import { groupBy } from '../../support/groupBy';
import { nameKey, plain } from '../../support/spelling';
import { cellOf, idKey } from '../csvTable';
import type { Submission } from '../downloads/submission';
import type { Placement, SheetStudent } from './sheet';

export interface Participant extends SheetStudent {
  /** The local word for "Participant", which is every folder's name under blind marking. */
  readonly blindName: string;
}

type Placer = (submission: Submission) => Placement;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
const NOT_IN_FILE_NAMES = /[\p{Cc}&<>"`|':\\/]/gu;

/**
 * The id decides. But groups are numbered in a series of their own, so the names must bear out that the download's ids
 * are participants': this hand-in's name, or those of most.
 */
export function participantPlacer(participants: readonly Participant[], download: readonly Submission[]): Placer {
  const byId = groupBy(participants, ({ id }) => idKey(id));
  const rowsOf = ({ student }: Submission): Participant[] => byId.get(idKey(student.id)) ?? [];
  const isBorneOut = (submission: Submission): boolean =>
    rowsOf(submission).some((row) => isNamed(row, submission.student.name));
  const withRows = download.filter((submission) => rowsOf(submission).length > 0);
  const areParticipants = 2 * withRows.filter(isBorneOut).length > withRows.length;
  return (submission) => {
    const rows = rowsOf(submission);
    const [row] = rows;
    if (!row || areParticipants || isBorneOut(submission)) return { rows };
    return { rows: [], obstacle: `In the gradebook, ${row.id} is ${row.name}, and there is no Group column.` };
  };
}

/**
 * Moodle numbers the participants anew for each assignment. A worksheet that was filtered to other people has other
 * numbers too, so most of the names must recur. Under blind marking, only groups have names.
 */
export function isRenumbered(earlier: readonly SheetStudent[], later: readonly SheetStudent[]): boolean {
  const ids = new Set(earlier.map(({ id }) => idKey(id)));
  const names = new Set(earlier.map(({ group, name }) => group ?? name));
  const recurring = later.filter(({ group, name }) => names.has(group ?? name)).length;
  return recurring > 1 && 2 * recurring > later.length && !later.some(({ id }) => ids.has(idKey(id)));
}

function isNamed({ name, blindName }: Participant, folder: string): boolean {
  return [name, blindName].map(plain).includes(plain(folder)) || nameKey(name) === nameKey(folder);
}

/** The sheet has no group's id, so a folder belongs to the one group whose name Moodle would write like that. */
export function groupPlacer(participants: readonly Participant[], groupColumn: number): Placer {
  const members = groupBy(participants, (row) => cellOf(row, groupColumn).normalize());
  const spellings = [...members.keys()].flatMap((group) => folderNames(group).map((folder) => ({ group, folder })));
  const byFolder = groupBy(spellings, ({ folder }) => folder);
  return ({ student }) => {
    const groups = byFolder.get(student.name.normalize().trim())?.map(({ group }) => group) ?? [];
    const rows = groups.flatMap((group) => members.get(group) ?? []);
    if (groups.length <= 1) return { rows, group: groups[0] };
    return { rows, obstacle: `This could be the group ${groups.join(' or ')}. Enter this mark in Moodle yourself.` };
  };
}

/** "A & B" is "A amp; B", or "A  B" in versions that do not escape it first. */
function folderNames(group: string): string[] {
  const escaped = group.replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? sign);
  return [...new Set([escaped, group].map((name) => name.replaceAll('_', ' ').replace(NOT_IN_FILE_NAMES, '').trim()))];
}
