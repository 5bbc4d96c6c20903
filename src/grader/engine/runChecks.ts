import type { ReportResult } from '../../output/formats/report';
import { itemAt } from '../../rules/lists';
import { messageOf } from '../../support/userError';
import { clipped } from '../../support/words';
import { castRoles, currentTypes, type Casting } from './roles';
import type { Compiler } from '../java/jvm/compiler';
import { GraderTrouble } from '../java/jvm/graderTrouble';
import type { Program, StudentJvm } from '../java/jvm/studentJvm';
import type { Judgement, Lab, RequirementCheck, Workbench } from './lab';
import { Programs } from '../java/programs';
import { resultsOf } from './resultsOf';
import type { GradeSettings } from '../settings';
import type { JavaType } from '../java/sources/javaType';

export interface Tools {
  readonly compiler: Compiler;
  readonly jvm: StudentJvm;
  /** Such as 17. */
  readonly javaVersion: number;
}

/** A lab's checks, run on one choice of a hand-in's classes. */
export interface Checked extends Casting {
  readonly results: ReportResult[];
  readonly doubts: readonly string[];
  /** All that the checks compiled. */
  readonly programs: readonly Program[];
}

export async function runChecks(
  lab: Lab,
  types: readonly JavaType[],
  settings: GradeSettings,
  { compiler, jvm }: Tools,
): Promise<Checked> {
  const { choices } = settings;
  const casting = castRoles(lab.roles, types, choices);
  const programs = new Programs(compiler, types, choices, lab.handout ?? []);
  const bench: Workbench = {
    types: currentTypes(types, choices),
    cast: casting.cast,
    rulings: settings,
    choices,
    usedBy: (type) => programs.usedBy(type),
    compile: (type) => programs.of(type),
    observe: (program, probe, options) => jvm.observe(program, probe, options),
  };
  programs.expect(likelyEntries(bench));

  const named: (Judgement & { name: string })[] = [];
  for (const check of lab.checks) {
    const judgements = await judgementsOf(check, bench);
    named.push(...check.requirements.map((name, index) => ({ name, ...itemAt(judgements, index) })));
  }
  const doubts = named.flatMap(({ doubt }) => doubt ?? []);
  return { ...casting, results: resultsOf(named), doubts, programs: await programs.all() };
}

/** The cast, and the programs that use one of them. */
function likelyEntries(bench: Workbench): JavaType[] {
  const cast = [...bench.cast.values()];
  const games = bench.types.filter((type) => type.main && bench.usedBy(type).some((used) => cast.includes(used)));
  return [...cast, ...games];
}

/** A hand-in that a check was not written for must not keep the rest of the class from being graded. */
async function judgementsOf(check: RequirementCheck, bench: Workbench): Promise<Judgement[]> {
  try {
    return await check.run(bench);
  } catch (error) {
    if (error instanceof GraderTrouble) throw error;
    const cause = clipped(messageOf(error), 200);
    const message = `The grader itself failed here (${cause}). That says nothing of the work: a person should look.`;
    return check.requirements.map(() => ({ verdict: 'invalid', message }));
  }
}
