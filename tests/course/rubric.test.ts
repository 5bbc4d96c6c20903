import { readFileSync } from 'node:fs';
import { noteKindsOf } from '../../src/grader/labs/labs';
import { LABS } from '../../src/grader/settings';
import { parseRubric } from '../../src/course/rubric/parseRubric';
import { criteriaOf, defaultRubric } from '../../src/course/rubric/rubric';
import { rubricText } from '../../src/course/rubric/rubricText';
import { packageFile } from '../../src/support/packageFiles';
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
  const passAt = (value: string) => parse(`marks: Pass/Fail\npass: 3.0\nfail: no\npassAt: ${value}`).scale!;
  const required = defaultRubric('dice').requirements.filter(({ counts }) => counts === 'required');
  expect(passAt('all')).toEqual([
    { label: 'no', from: 0, passes: false },
    { label: '3.0', from: 'all', passes: true },
  ]);
  expect(passAt('7,5')[1].from).toBe(7.5);
  expect(passAt('50 %')[1].from).toBe(required.length / 2);
});

test.each(LABS)('the examples in the printed rubric of the %s lab can be uncommented', (lab) => {
  const text = rubricText(lab).replace(/^( *)# (?=hints:|rules:|"| {2}[a-z]\w+:)/gim, '$1');
  const rubric = parseRubric(text, 'rubric.yaml');
  expect(rubric).toMatchObject({ hints: false, tests: [{ body: expect.stringContaining('return') }] });
  expect(rubric.requirements.at(-1)).toEqual({ name: 'Readable code', counts: 'required', points: 2, byHand: true });
});

test("the manual's rubrics can be read", () => {
  const blocks = readFileSync(packageFile('docs', 'teachers', 'rubric.md'), 'utf8').match(/(?<=```yaml\n)\w[^`]*/g)!;
  expect(blocks.map((text) => parseRubric(text, 'rubric.md', 'dice').tests?.length)).toEqual([1, undefined, 1]);
});

test('the criteria are what verdicts depend on, and no more', () => {
  const lab = `rules:
  Pig: { goal: 50 }
  DiceGame: { dice: Asked, rounds: 5 }
requirements:
  'Player: names':
    test: |
      var p = new Player("A: #1");
      return List.of(p.getName(), 7);
    expect: ['A: #1 ', 007]
`;
  const criteria = {
    lab: 'dice',
    rules: { pig: { goal: 50 }, diceGame: { dice: 'asked', rounds: 5 } },
    tests: [
      {
        requirement: 'Player: names',
        body: 'var p = new Player("A: #1");\nreturn List.of(p.getName(), 7);',
        expect: ['A: #1 ', '007'],
      },
    ],
  };
  expect(criteriaOf(parse(lab))).toEqual(criteria);
  expect(criteriaOf(parse(`hints: no\nlanguage: sv\n${lab}    points: 3\n  Tidy: { byHand: yes }`))).toEqual(criteria);
});

test.each([
  ['{ U: 0, G: all, VG: 13 }', 'U 0, G all +, VG 13 +'],
  ['\n  VG: 13\n  G: 50 %\n  U:', 'U 0, G 5.5 +, VG 13 +'],
  ['\n  2,0: 0%\n  3,0: 6\n  3,5: 7,5\n  4+: 9', '2,0 0, 3,0 6 +, 3,5 7.5 +, 4+ 9 +'],
  ['{ F: 0, Fx: 4, E: 6, A: all }\npass: e', 'F 0, Fx 4, E 6 +, A all +'],
  ['{ no: 0, yes: all }\npass: pass\nfail: fail\npassAt: all', 'no 0, yes all +'],
])('the scale %j is understood', (marks, steps) => {
  const { scale } = parse(`requirements: { 'PigGame: game': 2 }\nmarks: ${marks}`);
  expect(scale!.map(({ label, from, passes }) => `${label} ${from}${passes ? ' +' : ''}`).join(', ')).toBe(steps);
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
  ['marks: [U, G, VG]', 2, 'the steps of a scale with what each takes'],
  ['marks: U, G, VG', 2, 'the steps of a scale with what each takes'],
  ['marks: { G: 5, VG: 9 }', 2, 'the lowest takes 0'],
  ['marks:\n  U: 0\n  G: 9\n  VG: 8', 5, 'VG must take more than G'],
  ['marks:\n  U: 0\n  G: all\n  VG: 12', 5, 'nobody can get VG'],
  ['marks: { 2: 0, 3,5: 8 }', 2, 'write a fraction with a point'],
  ['marks: { 2: 0, 3: 5, 3.0: 8 }', 2, '3.0 is given twice'],
  ['marks: { U: 0, G: 5 }\npass: VG', 3, 'the lowest step of the scale that passes'],
  ['marks: { U: 0, G: 5 }\npassAt: 8', 3, 'passAt is for pass/fail'],
  ['marks: pass/fail\npass: [G]', 3, 'not a list'],
  ['rules:\n  pig: { goal: 10 }', 3, 'a whole number from 15'],
  ['rules:\n  pig: 50', 3, 'takes indented lines'],
  ['rules:\n  diceGame: { die: 2 }', 3, 'there is no rule "die"'],
  ['requirements:\n  "Die: rol": { points: 2, byHand: no }', 3, 'there is no requirement "Die: rol"'],
  ['requirements:\n  "Die: roll": { test: return 1;, expect: 1 }', 3, 'has a check already'],
  ['requirements:\n  "Die: roll": { expect: 1 }', 3, 'expect needs a test'],
  ['requirements:\n  New:\n    test: return 1;\n    expect:', 4, 'add what the test should return'],
  ['requirements:\n  New: { test: return 1;, expect: 1, byHand: yes }', 3, 'not both'],
  ['requirements:\n  New: { byHand: yes }\n  new!: { byHand: yes }', 4, 'New is given twice'],
  ['requirements:\n  Mark: { byHand: yes }', 3, 'another name'],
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
