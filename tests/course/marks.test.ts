import fc from 'fast-check';
import { requirementsOf } from '../../src/grader/labs/labs';
import { markStudent } from '../../src/course/rubric/markStudent';
import { parseRubric } from '../../src/course/rubric/parseRubric';
import { defaultRubric, type Rubric } from '../../src/course/rubric/rubric';
import { gradescopeResults } from '../../src/output/formats/gradescope';
import { markOf } from '../../src/output/formats/report';
import { Desk, PASS_FAIL, RUBRIC } from './desk';
import { BAD_ROLL, EXTRA, GOOD, NO_SETTER, NOTE, resultsFor, ROLL, SCORE, UNCOMPILED } from './standInGrader';

const marking = (source: string, rubric = RUBRIC) =>
  markStudent(resultsFor(source), parseRubric(rubric, 'rubric.yaml'));
const costing = (costs: string, rubric = RUBRIC) => `${rubric}notes:\n  ${NOTE.code}: ${costs}\n`;
const NOTED = `note ${ROLL}\nnote ${SCORE}\n`;
const MANDATORY = requirementsOf('dice').filter(({ optional }) => !optional);

test('by default full marks are the mandatory part, whatever becomes of an extra', () => {
  const marks = ['', `pass ${EXTRA}\n`, `fail ${EXTRA}\n`, `invalid ${EXTRA}\n`].map((source) =>
    marking(source, 'lab: dice'),
  );
  const full = `${MANDATORY.length} / ${MANDATORY.length}`;
  for (const each of marks) expect(each).toMatchObject({ mark: { text: full }, needsLook: [] });
});

test.each([
  ['a lost requirement', BAD_ROLL, RUBRIC, '1 / 4'],
  ['a waived fault', `fail Die: sides\ninvalid Player: name\n`, RUBRIC, '4 / 4'],
  ['an extra that makes up for a fault', `${BAD_ROLL}pass ${EXTRA}\n`, RUBRIC, '2 / 4'],
  ['an extra on full marks', `pass ${EXTRA}\n`, RUBRIC, '4 / 4'],
  ['a free note', NOTED, RUBRIC, '4 / 4'],
  ['a note that costs, once', NOTED, costing('0.1'), '3.9 / 4'],
  ['a note that costs more than its requirement', `note ${SCORE}\n`, costing('2'), '3 / 4'],
  [
    'a note on a small and a large requirement',
    NOTED,
    costing('2', RUBRIC.replace('score": 1', 'score": 6').replace('roll": 3', 'roll": 1')),
    '5 / 7',
  ],
  ['a note that fails', NOTED, costing('fail'), '0 / 4'],
  ['a pass', GOOD, PASS_FAIL, 'Godkänd'],
  ['a fail that no extra makes up for', `${NO_SETTER}pass ${EXTRA}\n`, PASS_FAIL, 'Underkänd'],
  ['a pass mark that is just reached', NO_SETTER, `${PASS_FAIL}passAt: 75%`, 'Godkänd'],
  ['a pass mark that is just missed', NO_SETTER, `${PASS_FAIL}passAt: 3.01`, 'Underkänd'],
  ['a fail that an open check cannot change', `${UNCOMPILED}fail ${SCORE}\n`, PASS_FAIL, 'Underkänd'],
])('the mark for %s', (_, source, rubric, text) => {
  expect(marking(source, rubric)).toMatchObject({ mark: { status: 'marked', text }, needsLook: [] });
});

test.each(['invalid', 'not-checked'])(
  'a required check that is %s holds the mark, or earns nothing; both are listed',
  (verdict) => {
    const needsLook = [{ kind: 'undecided', message: `${ROLL} could not be checked. It is ${verdict}.` }];
    expect(marking(`${verdict} ${ROLL}\n`)).toMatchObject({ mark: { status: 'undecided', text: '' }, needsLook });
    expect(marking(`${verdict} ${ROLL}\n`, `${RUBRIC}unchecked: zero`)).toMatchObject({
      mark: { text: '1 / 4' },
      needsLook,
    });
  },
);

test('an extra that could not be checked, and might add, is listed without holding the mark', () => {
  expect(marking(`${NO_SETTER}invalid ${EXTRA}\n`)).toMatchObject({
    mark: { text: '3 / 4' },
    needsLook: [{ kind: 'undecided' }],
  });
});

test('a cause is told once, with the error itself', () => {
  const messages: Record<string, string> = {
    [ROLL]: 'Die does not compile.\nDie.java:3: error\nmore',
    [SCORE]: `Nor does Player. See "${ROLL}".`,
  };
  const results = resultsFor(`${UNCOMPILED}invalid ${SCORE}\n`).map((each) => ({
    ...each,
    message: messages[each.name] ?? '',
    causedBy: each.name === SCORE ? ROLL : undefined,
  }));
  expect(markStudent(results, defaultRubric('dice')).needsLook).toEqual([
    { kind: 'undecided', message: `${ROLL} and 1 more could not be checked. Die does not compile. Die.java:3: error` },
  ]);
});

describe('under any rubric', () => {
  const all = requirementsOf('dice');
  const points = fc.constantFrom(0.1, 0.5, 1, 3);
  const rubrics: fc.Arbitrary<Rubric> = fc.record({
    lab: fc.constant('dice'),
    requirements: fc.tuple(
      ...all.map(({ name, optional }) =>
        fc.record({
          name: fc.constant(name),
          points,
          counts: fc.constantFrom(optional ? 'extra' : 'required', 'waived'),
        }),
      ),
    ),
    notes: fc.oneof(points, fc.constant('fail' as const)).map((costs) => [{ ...NOTE, costs }]),
    scale: fc.constantFrom(
      ...['points', '{ U: 0, G: all }', '{ U: 0, G: 4 }', '{ 2: 0, 3: 2, 4: 4, 5: all }'].map(
        (marks) => parseRubric(`marks: ${marks}`, 'rubric.yaml', 'dice').scale,
      ),
    ),
    aboveMaximum: fc.boolean(),
    unchecked: fc.constantFrom('hold', 'zero'),
  });
  const sources = (optional: boolean) =>
    fc
      .array(
        fc.tuple(
          fc.constantFrom('pass', 'fail', 'invalid', 'note'),
          fc.constantFrom(...all.filter((each) => each.optional === optional)),
        ),
      )
      .map((lines) => lines.map(([word, { name }]) => `${word} ${name}\n`).join(''));

  test('attempting an extra never lowers a mark, holds it back or changes the maximum', () => {
    const property = fc.property(rubrics, sources(false), sources(true), (rubric, mandatory, extras) => {
      const [before, after] = [mandatory, mandatory + extras].map(
        (source) => markStudent(resultsFor(source), rubric).mark,
      );
      expect(after!.points).toBeGreaterThanOrEqual(before!.points);
      expect(after!.maxPoints).toBe(before!.maxPoints);
      if (before!.passed) expect(after!.passed).toBe(true);
      if (before!.status === 'marked' && !rubric.scale) expect(after!.status).toBe('marked');
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test('a mark that an unchecked requirement could change is never given silently', () => {
    const property = fc.property(rubrics, sources(false), (rubric, source) => {
      const { mark, needsLook } = markStudent(resultsFor(source), rubric);
      const atBest = markStudent(resultsFor(source.replaceAll('invalid', 'pass')), rubric).mark;
      if (needsLook.length === 0) expect(mark.text).toBe(atBest.text);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

test("a rubric weights Gradescope's results, and leaves the verdict and score as they were", async () => {
  const desk = new Desk().write({ 'anna/Die.java': `${NO_SETTER}fail ${EXTRA}\n` });
  const plain = (await desk.grade(['anna'], { out: undefined, rubric: undefined })).report;
  const weighted = (await desk.grade(['anna'], { out: undefined })).report;
  expect(markOf(weighted.students[0]!)).toEqual(markOf(plain.students[0]!));
  expect(gradescopeResults(plain).score).toBe(MANDATORY.length - 1);
  const { score, tests } = gradescopeResults(weighted);
  expect(score).toBe(3);
  expect(tests.filter((test) => test.max_score > 0)).toMatchObject([
    { name: ROLL, score: 3, max_score: 3 },
    { name: SCORE, score: 0, max_score: 1 },
  ]);
});
