import { say, sequence, type Message } from '../messages/message';
import type { Criteria } from './criteria';
import { assignRoles } from './engine/roles';
import { notChecked, notCompiled, undecided, type Verdict } from './engine/verdict';
import { LAB_BY_NAME, requirementsOf } from './labs/labs';
import { errorCauses } from './java/errorCauses';
import { Programs } from './java/programs';
import { compareCopies } from './engine/otherCopies';
import { runChecks, type Checked, type Tools } from './engine/runChecks';
import { testCheck } from './rubricTests/testCheck';
import { LABS, type GradeSettings, type LabName } from './settings';
import { isChosenBy, pinned } from './java/sources/copies';
import type { JavaType } from './java/sources/javaType';
import type { HandIn } from './java/sources/parseHandIn';

export interface RequirementVerdict extends Omit<Verdict, 'learned'> {
  readonly requirement: string;
}

/** Plain data in no language, which can be stored. `worded` puts it into sentences. */
export interface GradedHandIn {
  /** Absent if none was given and none recognised; there is then one verdict, on Hand-in. */
  readonly lab?: LabName;
  readonly verdicts: readonly RequirementVerdict[];
  readonly notes: readonly Message[];
  /** Those of the notes that a person should read before trusting the mark. */
  readonly doubts: readonly Message[];
  /** Those of the settings' choices that name something in this hand-in. */
  readonly matchedChoices: string[];
  /** Its top folders that each hold a solution. Several may mean that a whole class was given as one hand-in. */
  readonly solvedFolders: string[];
  /** A check of the grader's own broke, so this answer is not to be kept for a later run. */
  readonly hadFault?: boolean;
}

export async function gradeHandIn(
  { types, notes, refusal }: HandIn,
  settings: GradeSettings & Criteria,
  tools: Tools,
): Promise<GradedHandIn> {
  const recognised = labOf(types);
  const lab = settings.lab ?? recognised;
  const found = {
    lab,
    notes,
    doubts: [],
    matchedChoices: settings.choices.filter((choice) => types.some((type) => isChosenBy(type, choice))),
    solvedFolders: solvedFolders(types),
  };
  if (!lab || !recognised) {
    const verdict = refusal ? undecided(refusal) : await noLab(types, tools);
    return { ...found, verdicts: ungraded({ ...settings, lab }, verdict) };
  }

  const choices = settings.choices.map((choice) => pinned(choice, types));
  const checks = [...LAB_BY_NAME[lab].checks, ...(settings.tests ?? []).map(testCheck)];
  let hadFault = false;
  const checkWith = async (...more: string[]): Promise<Checked> => {
    const chosen = { ...settings, choices: [...choices, ...more] };
    const run = await runChecks({ ...LAB_BY_NAME[lab], checks }, types, chosen, tools);
    hadFault ||= [...run.verdicts.values()].some(({ graderFault }) => graderFault);
    return run;
  };
  const checked = await checkWith();
  const copies = await compareCopies(checked, types, choices, async (place) => {
    return (await checkWith(pinned(place, types))).verdicts;
  });
  const inDoubt = [
    ...errorCauses(types, checked.programs, tools.javaVersion),
    ...[...checked.verdicts.values()].flatMap(({ doubt }) => doubt ?? []),
  ];
  return {
    ...found,
    verdicts: [...checked.verdicts].map(([requirement, { learned, ...verdict }]) => ({ ...verdict, requirement })),
    notes: [...notes, ...copies.notes, ...inDoubt],
    doubts: [...copies.doubts, ...inDoubt],
    hadFault,
  };
}

/** The lab that these classes look most like, if any. */
function labOf(types: readonly JavaType[]): LabName | undefined {
  const likeness = LABS.map((name) => LAB_BY_NAME[name]).map((lab) =>
    lab.likeness(assignRoles(lab.roles, types, []).roles, types),
  );
  const best = Math.max(...likeness);
  return best > 0 ? LABS[likeness.indexOf(best)] : undefined;
}

/** A compile error may be why no lab is recognised, or may name the class that was not handed in. */
async function noLab(types: readonly JavaType[], tools: Tools): Promise<Verdict> {
  const entry = types.find(({ unit }) => unit.hasSyntaxErrors) ?? types.find(({ main }) => main);
  const program = entry && (await new Programs(tools, types, [], []).of(entry));
  if (!program?.errors.length) return undecided(say('handIn.noLab'));
  const verdict = notCompiled(program);
  return { ...verdict, message: sequence(say('handIn.noLab'), verdict.message) };
}

/** A folder that is a Java package, such as one for each game, belongs to one student's project. */
function solvedFolders(types: readonly JavaType[]): string[] {
  const outside = types.filter(({ file, unit }) => !file.startsWith(`${unit.packageName.replaceAll('.', '/')}/`));
  const folders = new Set(outside.flatMap(({ file }) => /^[^/]+(?=\/)/.exec(file) ?? []));
  return [...folders].filter((folder) => labOf(types.filter(({ file }) => file.startsWith(`${folder}/`))));
}

/** The same verdict on all that is mandatory. */
export function ungraded({ lab, tests = [] }: Criteria, verdict: Verdict): RequirementVerdict[] {
  const unattempted = notChecked(say('handIn.notAttempted'));
  if (!lab) return [{ ...verdict, requirement: 'Hand-in' }];
  return [
    ...requirementsOf(lab).map(({ name, optional }) => ({ ...(optional ? unattempted : verdict), requirement: name })),
    ...tests.map(({ requirement }) => ({ ...verdict, requirement })),
  ];
}
