import { isProblem, type ReportResult } from '../../output/formats/report';
import { counted } from '../../support/words';
import { castingNotes, choiceNote } from './roles';
import type { Checked } from './runChecks';
import { folderOf, isChosenBy } from '../java/sources/copies';
import type { JavaType, Unit } from '../java/sources/javaType';

/** Each costs a grading of its own. */
const MAX_CHOICES_TRIED = 3;
const NAMED_REQUIREMENTS = 3;

export interface CopyNotes {
  readonly notes: string[];
  /** The notes on copies that would pass something more. */
  readonly doubts: string[];
}

interface Rivalry {
  readonly taken: JavaType;
  readonly rival: JavaType;
}

/** Says which copies were taken, and grades the others too, to say whether that changes the mark. */
export async function compareCopies(
  checked: Checked,
  types: readonly JavaType[],
  choices: readonly string[],
  gradeWith: (choice: string) => Promise<readonly ReportResult[]>,
): Promise<CopyNotes> {
  const rivalries = rivalriesIn(checked, types);
  const notes = [...castingNotes(checked), ...uncastNotes(checked, rivalries)];
  const doubts: string[] = [];
  const open = rivalries.filter(
    ({ taken, rival }) => !choices.some((choice) => isChosenBy(taken, choice) && !isChosenBy(rival, choice)),
  );
  const worthTrying = open.filter(({ taken, rival }) => codeOf(taken.unit) !== codeOf(rival.unit));
  const places = new Set(worthTrying.map(({ rival }) => placeToChoose(rival, checked)));
  for (const place of [...places].slice(0, MAX_CHOICES_TRIED)) {
    const other = await gradeWith(place);
    const [gained, lost] = [passedOnlyIn(other, checked.results), passedOnlyIn(checked.results, other)];
    if (gained.length + lost.length === 0) continue;
    const changes = [...changeOf('also pass', gained), ...changeOf('no longer pass', lost)].join(', and ');
    const note = `The choice of copy changes the mark: with --choose "${place}", ${changes}.`;
    notes.push(note);
    if (gained.length > 0) doubts.push(note);
  }
  return { notes, doubts };
}

function rivalriesIn({ cast, passedOver, programs, results }: Checked, types: readonly JavaType[]): Rivalry[] {
  const used = new Set(programs.flatMap((program) => program.types));
  const ofRoles = [...cast].flatMap(([role, taken]) =>
    (passedOver.get(role) ?? [])
      .filter((rival) => rival.simpleName === taken.simpleName && rival.file !== taken.file)
      // A class that another game uses is no spare copy, and matters only if it can do better.
      .filter((rival) => !used.has(rival) || results.some(isProblem))
      .map((rival) => ({ taken, rival })),
  );
  const ofOthers = [...used].flatMap((taken) =>
    types
      .filter((rival) => rival.binaryName === taken.binaryName && !taken.binaryName.includes('$'))
      .filter((rival) => !used.has(rival) && rival.file !== taken.file)
      .filter((rival) => !ofRoles.some((each) => each.rival === rival))
      .map((rival) => ({ taken, rival })),
  );
  return [...ofRoles, ...ofOthers];
}

/** On copies of a class that has no role, such as a game. */
function uncastNotes({ cast }: Checked, rivalries: readonly Rivalry[]): string[] {
  const named = new Set([...cast.values()].map(({ simpleName }) => simpleName));
  return rivalries.flatMap(({ taken }) => {
    if (named.has(taken.simpleName)) return [];
    named.add(taken.simpleName);
    const others = rivalries.filter((each) => each.taken === taken).map(({ rival }) => rival);
    return choiceNote(taken.simpleName, taken, others);
  });
}

/** A folder of which nothing was taken is tried as a whole. */
function placeToChoose({ file, unit }: JavaType, { cast }: Checked): string {
  const folder = folderOf(unit);
  return folder === '.' || [...cast.values()].some((taken) => taken.file.startsWith(`${folder}/`)) ? file : folder;
}

function codeOf({ source, start, end }: Unit): string {
  return source.text.slice(start, end).trim();
}

function passedOnlyIn(these: readonly ReportResult[], those: readonly ReportResult[]): string[] {
  const passed = (results: readonly ReportResult[]): string[] =>
    results.filter(({ verdict }) => verdict === 'pass').map(({ name }) => name);
  return passed(these).filter((name) => !passed(those).includes(name));
}

function changeOf(change: string, names: readonly string[]): string[] {
  if (names.length === 0) return [];
  const shown = names.slice(0, NAMED_REQUIREMENTS).join('; ') + (names.length > NAMED_REQUIREMENTS ? '; …' : '');
  return [`${counted(names.length, 'requirement')} would ${change} (${shown})`];
}
