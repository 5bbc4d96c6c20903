import { noteKindsOf } from '../../grader/labs/labs';
import { LABS, type LabName } from '../../grader/settings';
import { LANGUAGES } from '../../support/language';
import { isSameWord, parseDecimal, plain } from '../../support/spelling';
import { UserError } from '../../support/userError';
import { shown } from '../../support/words';
import type { Counting, WeightedRequirement } from '../markedClass';
import { defaultRubric, maxPointsOf, sumOfPoints, type NoteRule, type PassFail, type Rubric } from './rubric';
import { byName, choiceOf, parseFields, type Field } from './yamlFields';

const SETTINGS = [
  'lab',
  'language',
  'marks',
  'pass',
  'fail',
  'passAt',
  'requirements',
  'aboveMaximum',
  'unchecked',
  'notes',
] as const;
type Settings = ReadonlyMap<(typeof SETTINGS)[number], Field>;

const COUNTINGS: readonly Counting[] = ['required', 'extra', 'waived'];
const MAX_LENGTH = 64_000;

/** What the text leaves out keeps its default. `lab` is the one that was asked for elsewhere, if any. */
export function parseRubric(text: string, file: string, lab?: LabName): Rubric {
  if (text.length > MAX_LENGTH) throw new UserError(`${file} is too long for a rubric.`);
  const settings = byName(parseFields(text, file), SETTINGS, 'setting');
  const defaults = defaultRubric(labOf(settings.get('lab'), file, lab));
  const requirements = requirementsIn(settings.get('requirements'), defaults.requirements);
  const passFail = passFailIn(settings, maxPointsOf({ requirements }));
  const aboveMaximum = settings.get('aboveMaximum');
  const unchecked = settings.get('unchecked');
  const language = settings.get('language');
  return {
    ...defaults,
    ...(language && { language: choiceOf(language, LANGUAGES) }),
    requirements,
    passFail,
    notes: notesIn(settings.get('notes'), defaults.lab),
    ...(aboveMaximum && { aboveMaximum: /yes|true/.test(choiceOf(aboveMaximum, ['yes', 'no', 'true', 'false'])) }),
    ...(unchecked && { unchecked: choiceOf(unchecked, ['hold', 'zero']) }),
  };
}

function labOf(field: Field | undefined, file: string, asked?: LabName): LabName {
  const lab = field ? choiceOf(field, LABS) : asked;
  if (!lab) throw new UserError(`${file} does not say which lab it is for. Add "lab: dice" or "lab: turtles".`);
  if (asked && lab !== asked) field?.refuse(`the rubric is for the ${lab} lab, not for the ${asked} lab.`);
  return lab;
}

function requirementsIn(section: Field | undefined, defaults: readonly WeightedRequirement[]): WeightedRequirement[] {
  const names = defaults.map(({ name }) => name);
  const given = byName(fieldsIn(section), names, 'requirement');
  const requirements = defaults.map((usual) => {
    const field = given.get(usual.name);
    return field ? weighted(field, usual) : usual;
  });
  if (maxPointsOf({ requirements }) === 0) section?.refuse('no required requirement has any points.');
  return requirements;
}

/** `{ points: 2, counts: extra }`, or just one of the two values. */
function weighted(field: Field, usual: WeightedRequirement): WeightedRequirement {
  const comma = field.fields.find(({ key }) => /^\d+$/.test(key));
  comma?.refuse('between { and }, write a fraction with a point: 0.5.');
  const parts = byName(field.fields, ['points', 'counts'], 'setting');
  if (parts.size === 0) parts.set(/^\p{L}/u.test(field.text) ? 'counts' : 'points', field);
  const points = parts.get('points');
  const counts = parts.get('counts');
  return {
    name: usual.name,
    counts: counts ? choiceOf(counts, COUNTINGS) : usual.counts,
    points: points ? pointsIn(points, 'a number of points, from 0 up') : usual.points,
  };
}

function notesIn(section: Field | undefined, lab: LabName): NoteRule[] {
  const kinds = noteKindsOf(lab);
  const codes = kinds.map(({ code }) => code);
  const given = byName(fieldsIn(section), codes, 'note');
  return kinds.flatMap((kind): NoteRule[] => {
    const field = given.get(kind.code);
    if (!field) return [];
    const costs = plain(field.text) === 'fail' ? 'fail' : pointsIn(field, 'the points that it costs, or fail');
    return costs === 0 ? [] : [{ ...kind, costs }];
  });
}

function passFailIn(settings: Settings, maxPoints: number): PassFail | undefined {
  const marks = settings.get('marks');
  const pass = settings.get('pass')?.text || 'pass';
  const fail = settings.get('fail')?.text || 'fail';
  const passAt = passAtIn(settings.get('passAt'), maxPoints);
  if (!marks || choiceOf(marks, ['points', 'pass/fail']) === 'points') return undefined;
  if (isSameWord(pass, fail)) marks.refuse('the words for pass and fail are the same.');
  return { pass, fail, passAt };
}

function passAtIn(field: Field | undefined, maxPoints: number): number | undefined {
  if (!field || plain(field.text) === 'all') return undefined;
  const number = pointsIn(
    { ...field, text: field.text.replace(/%$/, '') },
    'all, points such as 8, or a share such as 80%',
  );
  const points = field.text.endsWith('%') ? sumOfPoints([(number * maxPoints) / 100]) : number;
  return points <= maxPoints ? points : field.refuse(`passAt is more than full marks, which are ${maxPoints}.`);
}

function pointsIn(field: Field, expected: string): number {
  return parseDecimal(field.text) ?? field.refuse(`${field.key} takes ${expected}, not ${shown(field.text)}.`);
}

function fieldsIn(section: Field | undefined): readonly Field[] {
  if (section?.text) section.refuse(`${section.key} takes indented lines such as "name: value".`);
  return section?.fields ?? [];
}
