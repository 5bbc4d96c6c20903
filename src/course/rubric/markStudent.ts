import { requirementsOf } from '../../grader/labs/labs';
import { say } from '../../messages/message';
import { word } from '../../messages/wording';
import { isEnough, type ReportResult } from '../../output/formats/report';
import type { MarkedResult, MarkedStudent, Override, StudentMark } from '../markedClass';
import { DRAFT_REASON, lookReasons, offScaleReason } from './lookReasons';
import { decidedMark, earnedMark } from './marks';
import { sumOfPoints, type NoteRule, type Rubric } from './rubric';

/** The teacher's word on one requirement or, without `requirement`, on the mark. */
export interface Decision extends Override {
  readonly requirement?: string;
  /** Points, met or not, or the label of a step of the scale. */
  readonly value: number | boolean | string;
}

export interface Circumstances {
  readonly decisions?: readonly Decision[];
  /** What could not be read or run, and so puts every lost point in doubt. */
  readonly problems?: readonly string[];
  /** The student has not submitted it, so only the teacher can give it a mark. */
  readonly isDraft?: boolean;
}

export type Marking = Pick<MarkedStudent, 'results' | 'mark' | 'needsLook' | 'language'>;

/** Weighs one student's verdicts, of which there is one for each of the lab's requirements. */
export function markStudent(
  graded: readonly ReportResult[],
  rubric: Rubric,
  circumstances: Circumstances = {},
): Marking {
  return { ...markingOf(graded, rubric, circumstances), language: rubric.language };
}

function markingOf(
  graded: readonly ReportResult[],
  rubric: Rubric,
  { decisions = [], problems = [], isDraft = false }: Circumstances,
): Marking {
  const results = withNotes(weighed(graded, rubric), rubric.notes).map((result) =>
    decided(
      result,
      decisions.find(({ requirement }) => requirement === result.name),
    ),
  );
  const lastWord = decisions.find(({ requirement }) => requirement === undefined);
  const mark = earnedMark(results, rubric);
  const blank = (status: StudentMark['status']): StudentMark => ({ ...mark, status, passed: undefined, text: '' });
  if (lastWord) {
    const given = decidedMark(lastWord, mark.points, rubric);
    return { results, mark: given ?? blank('undecided'), needsLook: given ? [] : [offScaleReason(lastWord.value)] };
  }
  if (decisions.length === 0 && problems.length === 0 && graded.some(({ missing }) => missing)) {
    return { results, mark: blank('missing'), needsLook: [] };
  }

  const open = results.filter((result) => isOpen(result, rubric, problems.length > 0));
  const atBest = (some: readonly MarkedResult[]): StudentMark =>
    earnedMark(
      results.map((result) => (some.includes(result) ? met(result) : result)),
      rubric,
    );
  // An extra that could not be checked is only pointed out, as attempting one costs nothing, unless the fault is ours.
  const holdsRequired = rubric.unchecked === 'hold' || problems.length > 0;
  const holding = open.filter(
    (each) => each.byHand ?? each.graderFault ?? (holdsRequired && each.counts === 'required'),
  );
  const best = atBest(open);
  const needsLook = [
    ...(isDraft ? [DRAFT_REASON] : []),
    ...(best.text === mark.text ? [] : lookReasons(open, problems)),
  ];
  if (!isDraft && atBest(holding).text === mark.text) return { results, mark, needsLook };
  return { results, mark: { ...blank('undecided'), ...(!isEnough(best) && { fallsShort: true }) }, needsLook };
}

function weighed(graded: readonly ReportResult[], rubric: Rubric): MarkedResult[] {
  return rubric.requirements.map((requirement) => {
    const result = requirement.byHand
      ? ({ verdict: 'not-checked', message: word(say('handIn.byHand'), rubric) } as const)
      : graded.find(({ name }) => name === requirement.name);
    if (!result) throw new Error(`There is no verdict on ${requirement.name}.`);
    const unmet: MarkedResult = { ...result, ...requirement, outcome: result.verdict, earned: 0, deductions: [] };
    return result.verdict === 'pass' ? met(unmet) : unmet;
  });
}

function met(result: MarkedResult): MarkedResult {
  return { ...result, outcome: 'pass', earned: result.counts === 'waived' ? 0 : result.points, deductions: [] };
}

function withNotes(results: readonly MarkedResult[], rules: readonly NoteRule[]): readonly MarkedResult[] {
  return rules.reduce((before, { code, description, costs }) => {
    const noted = before.filter(
      (each) => each.outcome === 'pass' && each.counts !== 'waived' && each.noteCodes?.includes(code),
    );
    // The largest pays, or failing a small requirement would pass a cost that it had capped on to a larger one.
    noted.sort((a, b) => b.earned - a.earned);
    const payer = noted.find(({ counts }) => counts === 'required') ?? noted[0];
    return before.map((result): MarkedResult => {
      if (costs === 'fail' ? !noted.includes(result) : result !== payer) return result;
      const points = costs === 'fail' ? result.earned : Math.min(costs, result.earned);
      return {
        ...result,
        outcome: costs === 'fail' ? 'fail' : 'pass',
        earned: sumOfPoints([result.earned, -points]),
        deductions: [...result.deductions, { description, points }],
      };
    });
  }, results);
}

function decided(result: MarkedResult, decision: Decision | undefined): MarkedResult {
  if (!decision) return result;
  const { value, comment } = decision;
  const earned = typeof value === 'number' ? value : Number(value === true) * result.points;
  return {
    ...result,
    outcome: value !== false && earned >= result.points ? 'pass' : 'fail',
    earned: result.counts === 'waived' ? 0 : earned,
    deductions: [],
    override: { comment },
  };
}

/** An optional part that is `not-checked` was not attempted. A mandatory one could not be observed. */
function isOpen({ name, outcome, override, counts, byHand }: MarkedResult, { lab }: Rubric, inDoubt: boolean): boolean {
  if (override || counts === 'waived' || outcome === 'pass') return false;
  if (inDoubt || byHand || outcome === 'invalid') return true;
  return outcome === 'not-checked' && requirementsOf(lab).some((each) => each.name === name && !each.optional);
}
