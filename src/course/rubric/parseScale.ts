import { isSameLabel, isSameWord, plain } from '../../support/spelling';
import { shown } from '../../support/words';
import type { WeightedRequirement } from '../markedClass';
import { maxPointsOf, sumOfPoints, type Scale, type Step } from './rubric';
import { numberOf, type Field } from './yamlFields';

export const SCALE_SETTINGS = ['marks', 'pass', 'fail', 'passAt'] as const;
type Settings = Pick<ReadonlyMap<(typeof SCALE_SETTINGS)[number], Field>, 'get'>;

const KINDS = 'marks is points, pass/fail, or the steps of a scale with what each takes: { U: 0, G: 60%, VG: 90% }.';

/** Nothing if marks are points. */
export function parseScale(settings: Settings, requirements: readonly WeightedRequirement[]): Scale | undefined {
  const maxPoints = maxPointsOf({ requirements });
  const marks = settings.get('marks');
  const passAt = settings.get('passAt');
  const from = passAt ? thresholdIn(passAt, maxPoints) : 'all';
  if (from !== 'all' && from > maxPoints) passAt?.refuse(`passAt is more than full marks, which are ${maxPoints}.`);
  if (!marks) return undefined;
  if (Array.isArray(marks.typed)) marks.refuse(KINDS);
  if (marks.fields.length > 0) {
    if (from !== 'all') passAt?.refuse('passAt is for pass/fail. On a scale, each step says what it takes.');
    return scaleIn(marks, settings.get('pass'), requirements);
  }
  if (plain(marks.text) === 'points') return undefined;
  if (plain(marks.text) !== 'passfail') marks.refuse(KINDS);
  const pass = settings.get('pass')?.text || 'pass';
  const fail = settings.get('fail')?.text || 'fail';
  if (isSameWord(pass, fail)) marks.refuse('the words for pass and fail are the same.');
  return [
    { label: fail, from: 0, passes: false },
    { label: pass, from, passes: true },
  ];
}

/** The steps may be typed from either end. `pass` names the lowest that passes, which is otherwise the second. */
function scaleIn(marks: Field, pass: Field | undefined, requirements: readonly WeightedRequirement[]): Scale {
  const maxPoints = maxPointsOf({ requirements });
  const reachable = sumOfPoints(requirements.map(({ counts, points }) => (counts === 'waived' ? 0 : points)));
  const steps = marks.fields.map((field) => {
    const from = field.typed === undefined && field.fields.length === 0 ? 0 : thresholdIn(field, maxPoints);
    return { field, label: field.key, from, points: from === 'all' ? maxPoints : from };
  });
  if (steps.at(-1)?.points === 0 && steps[0]?.points !== 0) steps.reverse();
  if (steps.length < 2 || steps[0]?.points !== 0)
    marks.refuse('a scale has two steps or more, and the lowest takes 0.');
  for (const [index, { field, label, points }] of steps.entries()) {
    const below = steps[index - 1];
    if (label === '') field.refuse('a step needs a name.');
    if (steps.slice(0, index).some((other) => isSameLabel(other.label, label)))
      field.refuse(`${label} is given twice.`);
    if (below && points <= below.points) {
      const comma = /^\d+$/.test(label) ? ' Between { and }, write a fraction with a point: 3.5.' : '';
      field.refuse(`${label} must take more than ${below.label}, which takes ${below.points} points.${comma}`);
    }
    if (points > reachable) {
      field.refuse(`nobody can get ${label}: there are ${reachable} points in all, with those that you give extras.`);
    }
  }
  const named = pass && pass.text !== 'pass' ? steps.findIndex(({ label }) => isSameLabel(label, pass.text)) : 1;
  if (named < 1) pass?.refuse(`pass names the lowest step of the scale that passes, not ${shown(pass.text)}.`);
  return steps.map(({ label, from }, index) => ({ label, from, passes: index >= named }));
}

function thresholdIn(field: Field, maxPoints: number): Step['from'] {
  if (plain(field.text) === 'all') return 'all';
  const number = numberOf(field, 'all, points such as 8, or a share such as 80%', field.text.replace(/%$/, ''));
  return field.text.endsWith('%') ? sumOfPoints([(number * maxPoints) / 100]) : number;
}
