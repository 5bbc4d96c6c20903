import path from 'node:path';
import type { ReportResult, StudentReport } from '../reports/report';
import { clipped, counted } from '../support/words';
import { itemAt } from '../rules/lists';
import { castRoles, type Casting } from './candidates';
import { diceLab } from './dice/diceLab';
import { withGradable } from './dice/gradable';
import type { CompileError, Compiler } from './jvm/compiler';
import { runProbes, type Probe, type ProbeResult, type RunSettings } from './jvm/runProbes';
import { requirementsOf, withNotes, type RequirementCheck, type Judgement, type Lab } from './lab';
import type { GradeSettings, LabName, Rulings } from './settings';
import { compilationOf } from './sources/compilation';
import type { JavaType } from './sources/outline';
import type { HandIn } from './sources/readHandIn';
import { turtlesLab } from './turtles/turtlesLab';

export const LAB_PARTS: Record<LabName, Lab> = { dice: diceLab, turtles: turtlesLab };

const SHOWN_ERRORS = 3;

export interface Workbench extends RunSettings {
  readonly compiler: Compiler;
  /** This hand-in's own temporary folder. */
  readonly folder: string;
}

/** The lab whose classes the hand-in has, if any. */
export function labOf({ types }: HandIn): LabName | undefined {
  const { cast } = castRoles(types, []);
  if (cast.turtles && !cast.die) return 'turtles';
  return diceLab.some(({ role }) => cast[role]) ? 'dice' : undefined;
}

export async function gradeHandIn(
  handIn: HandIn,
  lab: Lab,
  settings: GradeSettings,
  bench: Workbench,
): Promise<Omit<StudentReport, 'name'>> {
  const { cast, notes }: Casting = castRoles(handIn.types, settings.choices);
  const findings = new Map<RequirementCheck, Judgement[]>();
  const runnable: (Probe & { check: RequirementCheck })[] = [];

  for (const { role, checks, ifAbsent } of lab) {
    const type = cast[role];
    const bundle = path.join(bench.folder, `${role}.classes`);
    const obstacle = type ? await compile(type, handIn.types, bundle, bench.compiler) : ifAbsent;
    for (const check of checks) {
      if (obstacle) findings.set(check, forAll(check, obstacle));
      else if (type)
        runnable.push({ check, id: check.id, bundle, className: type.binaryName, input: check.input ?? '' });
    }
  }
  const results = await runProbes(runnable, bench.folder, bench);
  runnable.forEach(({ check }, index) => findings.set(check, interpret(check, itemAt(results, index), settings)));

  const checks = lab.flatMap((part) => part.checks);
  const inOrder = checks.flatMap((check) => findings.get(check) ?? []);
  return {
    results: requirementsOf(checks).map((name, index): ReportResult => ({ name, ...itemAt(inOrder, index) })),
    notes: [...handIn.notes, ...lab.flatMap(({ role }) => notes[role] ?? [])],
  };
}

async function compile(
  type: JavaType,
  types: readonly JavaType[],
  bundle: string,
  compiler: Compiler,
): Promise<Judgement | undefined> {
  const errors = await compiler.compile(compilationOf(type, withGradable(types, type)), bundle);
  if (errors.length === 0) return undefined;
  const more = errors.length > SHOWN_ERRORS ? [`… and ${counted(errors.length - SHOWN_ERRORS, 'more error')}.`] : [];
  const lines = [`${type.simpleName} does not compile.`, ...errors.slice(0, SHOWN_ERRORS).map(describeError), ...more];
  return { verdict: 'invalid', message: lines.join('\n') };
}

function describeError({ file, line = 0, message }: CompileError): string {
  return `${file === undefined ? '' : `${file}:${line}: `}error: ${clipped(message, 500)}`;
}

function interpret(
  check: RequirementCheck,
  { status, message = '', observations, notes }: ProbeResult,
  rulings: Rulings,
): Judgement[] {
  const findings =
    status === 'completed'
      ? check.judge(observations, rulings)
      : forAll(check, { verdict: status === 'failed' ? 'fail' : 'invalid', message });
  return findings.map((finding, index) => (index === 0 ? withNotes(finding, notes) : finding));
}

function forAll({ requirements }: RequirementCheck, finding: Judgement): Judgement[] {
  return requirements.map(() => finding);
}
