import { say, sequence, verbatim } from '../messages/message';
import { word } from '../messages/wording';
import type { ReportResult } from '../output/formats/report';
import { assignRoles } from './engine/roles';
import { notChecked, undecided, type Verdict } from './engine/verdict';
import { LAB_BY_NAME, requirementsOf } from './labs/labs';
import { laterJavaNotes } from './java/laterJava';
import { compareCopies } from './engine/otherCopies';
import { runChecks, type Checked, type Tools } from './engine/runChecks';
import { resultsOf } from './resultsOf';
import { LABS, type GradeSettings, type LabName } from './settings';
import { isChosenBy, pinned } from './java/sources/copies';
import type { JavaType } from './java/sources/javaType';
import type { HandIn } from './java/sources/parseHandIn';

export interface GradedHandIn {
  /** Absent if none was given and none recognised; there is then one result, Hand-in. */
  readonly lab?: LabName;
  readonly results: ReportResult[];
  readonly notes: string[];
  /** Those of the notes that a person should read before trusting the mark. */
  readonly doubts: string[];
  /** Those of the settings' choices that name something in this hand-in. */
  readonly matchedChoices: string[];
  /** Its top folders that each hold a solution. Several may mean that a whole class was given as one hand-in. */
  readonly solvedFolders: string[];
}

export async function gradeHandIn(handIn: HandIn, settings: GradeSettings, tools: Tools): Promise<GradedHandIn> {
  const { types, notes, javaFileCount, refusal, doubts = [] } = handIn;
  const recognised = labOf(types);
  const lab = settings.lab ?? recognised;
  const found = {
    lab,
    notes: [...notes],
    doubts: [...doubts],
    matchedChoices: settings.choices.filter((choice) => types.some((type) => isChosenBy(type, choice))),
    solvedFolders: solvedFolders(types),
  };
  if (javaFileCount === 0) {
    const message = sequence(say('handIn.noJava'), ...notes.map(verbatim));
    return { ...found, results: ungraded(lab, { ...undecided(message), missing: true }) };
  }
  if (!lab || !recognised)
    return { ...found, results: ungraded(lab, undecided(refusal ? verbatim(refusal) : say('handIn.noLab'))) };

  const choices = settings.choices.map((choice) => pinned(choice, types));
  const checkWith = (...more: string[]): Promise<Checked> =>
    runChecks(LAB_BY_NAME[lab], types, { ...settings, choices: [...choices, ...more] }, tools);
  const checked = await checkWith();
  const copies = await compareCopies(checked, types, choices, async (place) => {
    return (await checkWith(pinned(place, types))).verdicts;
  });
  const laterJava = laterJavaNotes(types, checked.programs, tools.javaVersion);
  const inDoubt = [...laterJava, ...[...checked.verdicts.values()].flatMap(({ doubt }) => doubt ?? [])];
  return {
    ...found,
    results: resultsOf(checked.verdicts),
    notes: [...new Set([...notes, ...[...copies.notes, ...inDoubt].map(word)])],
    doubts: [...new Set([...doubts, ...[...copies.doubts, ...inDoubt].map(word)])],
  };
}

/** The lab that these classes look most like, if any. */
function labOf(types: readonly JavaType[]): LabName | undefined {
  const likeness = LABS.map((name) => LAB_BY_NAME[name]).map((lab) =>
    lab.likeness(assignRoles(lab.roles, types, []).roles),
  );
  const best = Math.max(...likeness);
  return best > 0 ? LABS[likeness.indexOf(best)] : undefined;
}

function solvedFolders(types: readonly JavaType[]): string[] {
  const folders = new Set(types.flatMap(({ file }) => /^[^/]+(?=\/)/.exec(file) ?? []));
  return [...folders].filter((folder) => labOf(types.filter(({ file }) => file.startsWith(`${folder}/`))));
}

/** The same verdict on all that is mandatory. */
export function ungraded(lab: LabName | undefined, verdict: Verdict): ReportResult[] {
  const unattempted = notChecked(say('handIn.notAttempted'));
  const requirements = lab ? requirementsOf(lab) : [{ name: 'Hand-in', optional: false }];
  return resultsOf(requirements.map(({ name, optional }) => [name, optional ? unattempted : verdict] as const));
}
