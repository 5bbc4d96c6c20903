import type { Criteria, JavaTest } from '../../grader/criteria';
import { requirementsOf } from '../../grader/labs/labs';
import type { LabName } from '../../grader/settings';
import type { Language } from '../../support/language';
import type { WeightedRequirement } from '../markedClass';

export interface NoteRule {
  readonly code: string;
  readonly description: string;
  /** `fail` fails each requirement that has the note. Points are taken once, from the largest that has it. */
  readonly costs: number | 'fail';
}

export interface Step {
  readonly label: string;
  /** The points that it takes, or each required requirement met in full. It also takes all that the steps below take. */
  readonly from: number | 'all';
  readonly passes: boolean;
}

/** The course's own marks, worst first. Pass/fail is a scale of two steps. */
export type Scale = readonly Step[];

export interface RubricTest extends JavaTest {
  /** The rubric's file and line. */
  readonly place: string;
}

export interface Rubric extends Criteria {
  readonly lab: LabName;
  /** Absent unless the teacher gave it. */
  readonly language?: Language;
  /** `false` leaves out the advice that gives the answer away. */
  readonly hints?: boolean;
  /** All of the lab's in its order, and then the rubric's own. */
  readonly requirements: readonly WeightedRequirement[];
  readonly tests?: readonly RubricTest[];
  readonly notes: readonly NoteRule[];
  /** Absent if marks are points. */
  readonly scale?: Scale;
  /** Whether extras may lift a mark above the maximum. */
  readonly aboveMaximum: boolean;
  /** What a required check that could not run does: holds the mark back for a person, or earns nothing. */
  readonly unchecked: 'hold' | 'zero';
}

/** A point for each mandatory requirement. The extras are reported, and cannot make up for a mandatory one. */
export function defaultRubric(lab: LabName): Rubric {
  return {
    lab,
    requirements: requirementsOf(lab).map(({ name, optional }) =>
      optional ? { name, counts: 'extra', points: 0 } : { name, counts: 'required', points: 1 },
    ),
    notes: [],
    aboveMaximum: false,
    unchecked: 'hold',
  };
}

/** The part that verdicts depend on. The rest can change without grading anything again. */
export function criteriaOf({ lab, rules, tests }: Rubric): Criteria {
  return { lab, ...(rules && { rules }), ...(tests && { tests: tests.map(({ place, ...test }) => test) }) };
}

/** None for the mark as a whole, which has no name. */
export function requirementIn({ requirements }: Rubric, name: string | undefined): WeightedRequirement | undefined {
  return requirements.find((requirement) => requirement.name === name);
}

/** The words that a mark can be, worst first. None if marks are points. */
export function markWords({ scale = [] }: Rubric): string[] {
  return scale.map(({ label }) => label);
}

export function maxPointsOf({ requirements }: Pick<Rubric, 'requirements'>): number {
  return sumOfPoints(requirements.map(({ counts, points }) => (counts === 'required' ? points : 0)));
}

/** To the hundredth, as the platforms keep marks, and so that 0.1 + 0.2 reaches a pass mark of 0.3. */
export function sumOfPoints(points: readonly number[]): number {
  return Math.round(100 * points.reduce((sum, each) => sum + each, 0)) / 100;
}
