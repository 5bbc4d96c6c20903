import type { Role } from '../../engine/roles';
import type { Program } from '../../java/jvm/studentJvm';
import { notCompiled, type Judgement, type RequirementCheck, type Workbench } from '../../engine/lab';
import { placeOf } from '../../java/sources/javaType';
import type { Finding } from './diceNotes';
import { historyOf, mendsFor, type Mends } from './substitutions';
import { lacking, type Part } from './missingParts';

/** The class that an experiment is made on. */
export interface Subject {
  readonly role: Role;
  readonly optional?: boolean;
  readonly ifAbsent: Judgement;
}

export interface Trial<Seen> {
  readonly bench: Workbench;
  readonly program: Program;
  /** Runs the experiment, and judges what was seen unless the run was stopped. */
  run(judge: (seen: Seen) => Finding | Promise<Finding>, input?: object, seed?: number): Promise<Finding>;
}

/** One requirement: an experiment of java/harness/dice/DiceProbes.java, and the verdict on what it saw. */
export interface Experiment<Seen> {
  readonly requirement: string;
  readonly name: string;
  /** Where a failure points unless its finding says otherwise; the experiment's name if absent. */
  readonly method?: string;
  decide(trial: Trial<Seen>): Promise<Finding>;
}

export function experimentCheck<Seen>(subject: Subject, experiment: Experiment<Seen>): RequirementCheck {
  return {
    requirements: [experiment.requirement],
    optional: subject.optional,
    async run(bench) {
      const type = bench.cast.get(subject.role);
      if (!type) return [subject.ifAbsent];
      const program = await bench.compile(type);
      if (program.errors.length > 0) return [notCompiled(program)];

      const finding = await decide(experiment, bench, program);
      const { findings } = historyOf(bench);
      // Only Die and Player are used by what is checked later.
      const isSoundSoFar = (findings.get(experiment.name)?.verdict ?? 'pass') === 'pass';
      if (!subject.optional && isSoundSoFar) findings.set(experiment.name, finding);
      const { method = experiment.method ?? experiment.name, isShared: _, ...judgement } = finding;
      const isPlaced = judgement.verdict === 'pass' || judgement.file !== undefined;
      return [isPlaced ? judgement : { ...judgement, ...placeOf(type, method) }];
    },
  };
}

/** A working stand-in may not fit the student's design, so it can only help: what passes without it passes. */
async function decide<Seen>(experiment: Experiment<Seen>, bench: Workbench, program: Program): Promise<Finding> {
  const mends = mendsFor(bench, program);
  const finding = await experiment.decide(trialOf(experiment.name, bench, program, mends));
  if (finding.verdict === 'pass' || Object.keys(mends).length === 0) return finding;
  const unmended = await experiment.decide(trialOf(experiment.name, bench, program, {}));
  return unmended.verdict === 'pass' ? unmended : finding;
}

function trialOf<Seen>(experiment: string, bench: Workbench, program: Program, mends: Mends): Trial<Seen> {
  return {
    bench,
    program,
    async run(judge, input = {}, seed) {
      const outcome = await bench.observe<Seen & { absent?: Part }>(program, 'dice.DiceProbes.run', {
        input: { experiment, mends, ...input },
        seed,
      });
      if (outcome.status !== 'completed') {
        return { verdict: 'invalid', message: outcome.message, file: outcome.file, line: outcome.line };
      }
      const { absent } = outcome.observations;
      return absent ? lacking(absent, experiment) : judge(outcome.observations);
    },
  };
}
