import type { ReportResult } from '../output/formats/report';
import { castRoles } from './engine/roles';
import type { Judgement } from './engine/lab';
import { LAB_BY_NAME, requirementsOf } from './labs/labs';
import { laterJavaNotes } from './java/laterJava';
import { compareCopies } from './engine/otherCopies';
import { runChecks, type Checked, type Tools } from './engine/runChecks';
import { LABS, type GradeSettings, type LabName } from './settings';
import { isChosenBy, pinned } from './java/sources/copies';
import type { JavaType } from './java/sources/javaType';
import type { HandIn } from './java/sources/parseHandIn';

const NO_LAB = 'There is no Die or Player of the dice lab, and no class with the five methods of the turtles lab.';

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
    const message = ['The folder has no .java file.', ...notes].join(' ');
    return { ...found, results: ungraded(lab, { verdict: 'invalid', message, missing: true }) };
  }
  if (!lab || !recognised)
    return { ...found, results: ungraded(lab, { verdict: 'invalid', message: refusal ?? NO_LAB }) };

  const choices = settings.choices.map((choice) => pinned(choice, types));
  const checkWith = (...more: string[]): Promise<Checked> =>
    runChecks(LAB_BY_NAME[lab], types, { ...settings, choices: [...choices, ...more] }, tools);
  const checked = await checkWith();
  const copies = await compareCopies(checked, types, choices, async (place) => {
    return (await checkWith(pinned(place, types))).results;
  });
  const laterJava = laterJavaNotes(types, checked.programs, tools.javaVersion);
  return {
    ...found,
    results: checked.results,
    notes: [...notes, ...copies.notes, ...laterJava, ...checked.doubts],
    doubts: [...doubts, ...copies.doubts, ...laterJava, ...checked.doubts],
  };
}

/** The lab that these classes look most like, if any. */
function labOf(types: readonly JavaType[]): LabName | undefined {
  const likeness = LABS.map((name) => LAB_BY_NAME[name]).map((lab) =>
    lab.likeness(castRoles(lab.roles, types, []).cast),
  );
  const best = Math.max(...likeness);
  return best > 0 ? LABS[likeness.indexOf(best)] : undefined;
}

function solvedFolders(types: readonly JavaType[]): string[] {
  const folders = new Set(types.flatMap(({ file }) => /^[^/]+(?=\/)/.exec(file) ?? []));
  return [...folders].filter((folder) => labOf(types.filter(({ file }) => file.startsWith(`${folder}/`))));
}

export function ungraded(lab: LabName | undefined, judgement: Judgement): ReportResult[] {
  if (!lab) return [{ name: 'Hand-in', ...judgement }];
  const unattempted: Judgement = { verdict: 'not-checked', message: 'This optional part was not attempted.' };
  return requirementsOf(lab).map(({ name, optional }) => ({ name, ...(optional ? unattempted : judgement) }));
}
