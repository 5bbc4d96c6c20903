import { requirementsNamed, say, type Message } from '../../messages/message';
import { clippedList } from '../../support/words';
import type { Checked } from './runChecks';
import type { Verdicts } from './runSteps';
import { isProblem } from './verdict';
import { folderOf, isChosenBy } from '../java/sources/copies';
import type { JavaType, Unit } from '../java/sources/javaType';

/** Each costs a grading of its own. */
const MAX_CHOICES_TRIED = 3;
const NAMED_REQUIREMENTS = 3;

export interface CopyNotes {
  readonly notes: Message[];
  /** The notes on copies that would pass something more. */
  readonly doubts: Message[];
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
  gradeWith: (choice: string) => Promise<Verdicts>,
): Promise<CopyNotes> {
  const rivalries = rivalriesIn(checked, types);
  const notes = notesOnChoices(checked, rivalries);
  const doubts: Message[] = [];
  const open = rivalries.filter(
    ({ taken, rival }) => !choices.some((choice) => isChosenBy(taken, choice) && !isChosenBy(rival, choice)),
  );
  const worthTrying = open.filter(({ taken, rival }) => codeOf(taken.unit) !== codeOf(rival.unit));
  const places = new Set(worthTrying.map(({ rival }) => placeToChoose(rival, checked)));
  for (const place of [...places].slice(0, MAX_CHOICES_TRIED)) {
    const other = await gradeWith(place);
    const [gained, lost] = [passedOnlyIn(other, checked.verdicts), passedOnlyIn(checked.verdicts, other)];
    if (gained.length + lost.length === 0) continue;
    const changes = [...changeOf('copy.wouldPass', gained), ...changeOf('copy.wouldFail', lost)];
    const note = say('copy.changesMark', { place, changes });
    notes.push(note);
    if (gained.length > 0) doubts.push(note);
  }
  return { notes, doubts };
}

function rivalriesIn({ roles, passedOver, programs, verdicts }: Checked, types: readonly JavaType[]): Rivalry[] {
  const used = new Set(programs.flatMap((program) => program.types));
  const ofRoles = [...roles].flatMap(([role, taken]) =>
    (passedOver.get(role) ?? [])
      .filter((rival) => rival.simpleName === taken.simpleName && rival.file !== taken.file)
      // A class that another game uses is no spare copy, and matters only if it can do better.
      .filter((rival) => !used.has(rival) || [...verdicts.values()].some(isProblem))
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

/** Which of several candidates was taken: for each role, and for each class that has none, such as a game. */
function notesOnChoices({ roles, passedOver }: Checked, rivalries: readonly Rivalry[]): Message[] {
  const notes = [...roles].flatMap(([role, taken]) => choiceNote(role.title, taken, passedOver.get(role) ?? []));
  const named = new Set([...roles.values()].map(({ simpleName }) => simpleName));
  for (const { taken } of rivalries) {
    const others = rivalries.filter((each) => each.taken === taken).map(({ rival }) => rival);
    if (!named.has(taken.simpleName)) notes.push(...choiceNote(taken.simpleName, taken, others));
    named.add(taken.simpleName);
  }
  return notes;
}

/** Nothing, if there was no other. */
function choiceNote(title: string, taken: JavaType, passedOver: readonly JavaType[]): Message[] {
  const describe = ({ simpleName, file }: JavaType): Message => say('copy.class', { name: simpleName, file });
  const others = new Map(passedOver.map((type) => [`${type.simpleName} ${type.file}`, describe(type)]));
  others.delete(`${taken.simpleName} ${taken.file}`);
  return others.size === 0 ? [] : [say('copy.taken', { title, taken: describe(taken), others: [...others.values()] })];
}

/** A folder of which nothing was taken is tried as a whole. */
function placeToChoose({ file, unit }: JavaType, { roles }: Checked): string {
  const folder = folderOf(unit);
  return folder === '.' || [...roles.values()].some((taken) => taken.file.startsWith(`${folder}/`)) ? file : folder;
}

function codeOf({ source, start, end }: Unit): string {
  return source.text.slice(start, end).trim();
}

function passedOnlyIn(these: Verdicts, those: Verdicts): string[] {
  return [...these.keys()].filter((name) => these.get(name)?.status === 'pass' && those.get(name)?.status !== 'pass');
}

function changeOf(code: 'copy.wouldPass' | 'copy.wouldFail', requirements: readonly string[]): Message[] {
  const count = requirements.length;
  const names = requirementsNamed(...clippedList(requirements, NAMED_REQUIREMENTS));
  return count === 0 ? [] : [say(code, { count, names })];
}
