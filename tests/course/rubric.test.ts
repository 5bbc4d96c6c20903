import { noteKindsOf } from '../../src/grader/labs/labs';
import { LABS } from '../../src/grader/settings';
import { parseRubric } from '../../src/course/rubric/parseRubric';
import { defaultRubric } from '../../src/course/rubric/rubric';
import { referee } from '../support/command';
import { NOTE, ROLL } from './standInGrader';

const parse = (text: string) => parseRubric(`lab: dice\n${text}`, 'rubric.yaml');

test.each(LABS)('the printed rubric of the %s lab is the default one, and names each note', (lab) => {
  const { stdout, status } = referee(['rubric', '--lab', lab]);
  expect(parseRubric(stdout, 'rubric.yaml')).toEqual(defaultRubric(lab));
  for (const { code, description } of noteKindsOf(lab)) expect(stdout).toContain(`# ${description}\n  ${code}: 0`);
  expect(status).toBe(0);
});

test.each([
  ['"Die: roll": { points: 2.5, counts: extra }', 2.5, 'extra'],
  ['"Die: roll":\n    Points: 2,5\n    Counts: Extra', 2.5, 'extra'],
  ['die roll: 3', 3, 'required'],
  ['"DIE:ROLL": waived', 1, 'waived'],
])('%j is understood', (line, points, counts) => {
  expect(parse(`requirements:\n  ${line}`).requirements).toContainEqual({ name: ROLL, points, counts });
});

test('pass/fail takes words as they are typed, and a pass mark in points or as a share', () => {
  const passAt = (value: string) => parse(`marks: Pass/Fail\npass: 3.0\nfail: no\npassAt: ${value}`).passFail;
  const required = defaultRubric('dice').requirements.filter(({ counts }) => counts === 'required');
  expect(passAt('all')).toEqual({ pass: '3.0', fail: 'no', passAt: undefined });
  expect(passAt('7,5')!.passAt).toBe(7.5);
  expect(passAt('50 %')!.passAt).toBe(required.length / 2);
});

test('a note costs points, or the requirement', () => {
  expect(parse(`notes:\n  ${NOTE.code}: 0.5`).notes).toEqual([{ ...NOTE, costs: 0.5 }]);
  expect(parse(`notes:\n  ${NOTE.code}: FAIL`).notes).toEqual([{ ...NOTE, costs: 'fail' }]);
});

test.each([
  ['requirements:\n\n  "Die: rol": 2', 4, 'there is no requirement "Die: rol". There are: Die: sides, Die: roll'],
  ['requirements:\n  Die: roll: 2', 3, 'Put a name that has a colon in "quotes"'],
  ['requirements:\n  "Die: roll": 2\n  die roll: 3', 4, 'Die: roll is given twice'],
  ['requirements:\n  "Die: roll": -1', 3, 'takes a number of points, from 0 up, not "-1"'],
  ['requirements:\n  "Die: roll":', 3, 'takes a number of points'],
  ['requirements:\n  "Die: roll": 1,000', 3, 'takes a number of points'],
  ['requirements:\n  "Die: roll": { points: 0,5 }', 3, 'write a fraction with a point'],
  ['requirements:\n  "Die: roll": { counts: bonus }', 3, 'is one of required, extra, waived'],
  ['requirements:\n  "Die: roll": { point: 2 }', 3, 'there is no setting "point"'],
  ['requirements:\n"Die: roll": 2', 3, 'there is no setting "Die: roll"'],
  ['requirements:\n\t"Die: roll": 2', 3, 'Tabs are not allowed'],
  ['requirements:\n  - "Die: roll"', 3, 'expected lines such as'],
  ['notes:\n  untidy: 1', 3, 'there is no note "untidy"'],
  ['mark: points', 2, 'there is no setting "mark"'],
  ['marks: pass/fail\npass: G\nfail: g', 2, 'the words for pass and fail are the same'],
  ['marks: pass/fail\npassAt: 80', 3, 'passAt is more than full marks'],
  ['aboveMaximum: maybe', 2, 'is one of yes, no'],
])('%j is refused at line %i', (text, line, cause) => {
  expect(() => parse(text)).toThrow(`rubric.yaml, line ${line}: `);
  expect(() => parse(text)).toThrow(cause);
});

test('a rubric must be for the lab, and have something to earn', () => {
  expect(() => parseRubric('marks: points', 'r')).toThrow('does not say which lab');
  expect(parseRubric('marks: points', 'r', 'turtles')).toEqual(defaultRubric('turtles'));
  expect(() => parseRubric('lab: dice', 'r', 'turtles')).toThrow('for the dice lab, not for the turtles lab');
  const waived = defaultRubric('dice').requirements.map(({ name }) => `  "${name}": waived\n`);
  expect(() => parse(`requirements:\n${waived.join('')}`)).toThrow('no required requirement has any points');
});
