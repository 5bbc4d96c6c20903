import { requirementsNamed, say } from '../../../messages/message';
import type { Step } from '../../engine/check';
import type { Lab } from '../../engine/lab';
import type { Role } from '../../engine/roles';
import { fail, isProblem, notChecked, notCompiled, undecided, withNotes, type Verdict } from '../../engine/verdict';
import { methodCount, placeOf, type JavaType } from '../../java/sources/javaType';
import { judgeRaces } from './judgeRaces';
import { recordRaces } from './recordRaces';
import { METHODS, on, REQUIREMENTS, TURTLES_NOTES, type RaceVerdict, type Requirement } from './requirements';

const ALL = Object.keys(REQUIREMENTS) as Requirement[];

const GAME: Role = {
  title: 'Game',
  likeness(type) {
    const methods = methodCount(type, ...Object.keys(METHODS));
    return methods >= 3 || methodCount(type, 'newRound', 'makeMove') === 2 ? methods : 0;
  },
};

/** Every race bears on several requirements, so the races are recorded and judged once for all of them. */
const races: Step<RaceVerdict[]> = {
  async run(context) {
    const game = context.roles.get(GAME);
    if (!game) return ALL.map((requirement) => on(requirement, fail(say('turtles.absent'))));
    const program = await context.compile(game);
    if (program.errors.length > 0) return ALL.map((requirement) => on(requirement, notCompiled(program)));
    const { recording, stops } = await recordRaces(context, program);
    return [...stops, ...judgeRaces(recording, context.rulings)];
  },
};

export const turtlesLab: Lab = {
  roles: [GAME],
  notes: TURTLES_NOTES,
  likeness: (roles) => (roles.has(GAME) ? 2 : 0),
  checks: ALL.map((requirement) => ({
    requirement: REQUIREMENTS[requirement].name,
    needs: [races],
    run: (context) => verdictOn(requirement, context.resultOf(races), context.roles.get(GAME)),
  })),
};

function verdictOn(requirement: Requirement, all: readonly RaceVerdict[], game?: JavaType): Verdict {
  const own = all.filter(({ learned }) => learned.requirement === requirement);
  const failures = own.filter(({ status }) => status === 'fail');
  const problem = failures.find(({ learned }) => learned.namesCause) ?? failures[0] ?? own.find(isProblem);
  // A note does not show that the requirement was tested.
  const verdict = problem ?? own.find(({ notes }) => !notes) ?? untested(all);
  const method = problem?.learned.method ?? REQUIREMENTS[requirement].method;
  const place = verdict.place ?? (game && isProblem(verdict) ? placeOf(game, method) : undefined);
  return own.reduceRight<Verdict>((noted, { notes = {} }) => withNotes(noted, notes), { ...verdict, place });
}

function untested(all: readonly RaceVerdict[]): Verdict {
  const cause = all.find(({ learned }) => learned.endsRace) ?? all.find(isProblem);
  if (!cause) return notChecked(say('turtles.notReached'));
  const requirement = REQUIREMENTS[cause.learned.requirement].name;
  return {
    ...undecided(say('turtles.fixFirst', { requirement: requirementsNamed(requirement) })),
    causedBy: requirement,
  };
}
