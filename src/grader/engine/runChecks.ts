import type { Program, StudentJvm } from '../java/jvm/studentJvm';
import { Programs, type Workshop } from '../java/programs';
import type { JavaType } from '../java/sources/javaType';
import type { GradeSettings } from '../settings';
import type { Lab } from './lab';
import { assignRoles, currentTypes, type RoleChoice } from './roles';
import { runSteps, type Verdicts } from './runSteps';

export interface Tools extends Workshop {
  readonly jvm: StudentJvm;
  /** Such as 17. */
  readonly javaVersion: number;
}

/** A lab's checks, run on one choice of a hand-in's classes. */
export interface Checked extends RoleChoice {
  readonly verdicts: Verdicts;
  /** All that the checks compiled. */
  readonly programs: readonly Program[];
}

export async function runChecks(
  lab: Lab,
  allTypes: readonly JavaType[],
  settings: GradeSettings,
  tools: Tools,
): Promise<Checked> {
  const { choices } = settings;
  const choice = assignRoles(lab.roles, allTypes, choices);
  const types = currentTypes(allTypes, choices);
  const programs = new Programs(tools, allTypes, choices, lab.handout ?? []);
  const inRoles = [...choice.roles.values()];
  const games = types.filter((type) => type.main && programs.usedBy(type).some((used) => inRoles.includes(used)));
  programs.expect([...inRoles, ...games]);

  const verdicts = await runSteps(lab.checks, {
    types,
    roles: choice.roles,
    rulings: settings,
    choices,
    usedBy: (type) => programs.usedBy(type),
    compile: (type) => programs.of(type),
    compileWith: (source, used) => programs.with(source, used),
    observe: (program, probe, options) => tools.jvm.observe(program, probe, options),
  });
  return { ...choice, verdicts, programs: await programs.all() };
}
