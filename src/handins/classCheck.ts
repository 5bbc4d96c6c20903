import { isProblem } from '../reports/report';
import type { Role } from './candidates';
import { notCompiled, withNotes, type Judgement, type RequirementCheck } from './lab';
import type { Rulings } from './settings';
import { placeOf, type JavaType } from './sources/javaType';

export interface ClassCheck<T> extends Omit<RequirementCheck, 'run'> {
  readonly role: Role;
  /** What each requirement gets if the hand-in has no such class. */
  readonly ifAbsent: Judgement;
  /** Where a failure points, unless it names a place itself. */
  readonly method?: string;
  readonly probe: string;
  readonly input?: unknown;
  /** One judgement a requirement. */
  judge(observations: T, rulings: Rulings, type: JavaType): Judgement[];
}

/** A check that is one probe of one class. */
export function classCheck<T>(check: ClassCheck<T>): RequirementCheck {
  const { requirements, optional, role, ifAbsent, method, probe, input } = check;
  const forAll = (judgement: Judgement): Judgement[] => requirements.map(() => judgement);
  return {
    requirements,
    optional,
    async run(bench) {
      const type = bench.cast.get(role);
      if (!type) return forAll(ifAbsent);
      const program = await bench.compile(type);
      if (program.errors.length > 0) return forAll(notCompiled(program));
      const outcome = await bench.observe<T>(program, probe, { input });
      const judgements =
        outcome.status === 'completed'
          ? check.judge(outcome.observations, bench.rulings, type)
          : forAll({
              verdict: outcome.status === 'failed' ? 'fail' : 'invalid',
              message: outcome.message,
              file: outcome.file,
              line: outcome.line,
            });
      return judgements
        .map((each) => (isProblem({ name: '', ...each }) && !each.file ? { ...each, ...placeOf(type, method) } : each))
        .map((each, index) => (index === 0 ? withNotes(each, outcome.notes) : each));
    },
  };
}
