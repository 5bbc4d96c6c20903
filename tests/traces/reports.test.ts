import { formatReport } from '../../src/reports/formatReport';
import { exitStatus, reportOf, type Report, type ReportVerdict } from '../../src/reports/report';

const result = (name: string, verdict: ReportVerdict, more = {}) => ({
  name,
  verdict,
  message: `${verdict}!`,
  ...more,
});

const CLASS: Report = {
  students: [
    {
      name: 'Åsa',
      notes: ['Took Die.java.'],
      results: [
        result('a', 'pass', { note: 'Differs.' }),
        result('b', 'not-checked'),
        result('x', 'pass', { extra: true }),
      ],
    },
    { name: 'Łukasz', results: [result('a', 'fail'), result('b', 'invalid')] },
    { name: 'Bo', results: [result('a', 'fail', { missing: true }), result('b', 'fail', { missing: true })] },
  ],
};

test.each<[ReportVerdict[], number]>([
  [['pass', 'not-checked'], 0],
  [['pass', 'invalid'], 2],
  [['invalid', 'fail'], 1],
])('%j exits with %i', (verdicts, status) => {
  expect(exitStatus(reportOf(verdicts.map((verdict) => result('a', verdict))))).toBe(status);
});

test('text lists what needs attention, and sums up the class', () => {
  expect(formatReport(CLASS, 'text')).toBe(`Åsa: 1 of 1 passed.
  Note: Took Die.java.
  pass        a
              pass!
              Note: Differs.
  not checked b
              not-checked!

Łukasz: 0 of 2 passed.
  FAIL    a
          fail!
  INVALID b
          invalid!

Bo: nothing handed in.
  fail!

3 students: 1 passed, 1 failed, 1 handed in nothing.
`);
});

test('CSV has a row a student, and is blank where there is no mark', () => {
  expect(formatReport(CLASS, 'csv').split('\r\n')).toEqual([
    '\uFEFFstudent,verdict,score,maxScore,a,b,firstProblem,notes',
    'Åsa,pass,1,1,1,,,Took Die.java. a: Differs.',
    'Łukasz,fail,0,2,0,0,a: fail!,',
    'Bo,missing,,2,,,a: fail!,',
    '',
  ]);
});

test('JSON has each result and each mark', () => {
  const { passed, results, students } = JSON.parse(formatReport(CLASS, 'json'));
  expect([passed, results.length]).toEqual([false, 7]);
  expect(results[3]).toEqual({ student: 'Łukasz', name: 'a', verdict: 'fail', message: 'fail!' });
  expect(students[1]).toEqual({ name: 'Łukasz', verdict: 'fail', score: 0, maxScore: 2 });
});

test('Gradescope gets a point for a pass, and none at stake for what is extra or unchecked', () => {
  const { score, tests } = JSON.parse(formatReport(CLASS, 'gradescope'));
  expect(score).toBe(1);
  expect(tests.slice(0, 5).map((test: any) => [test.name, test.score, test.max_score, test.status])).toEqual([
    ['Åsa: a', 1, 1, 'passed'],
    ['Åsa: b', 0, 0, undefined],
    ['Åsa: x', 0, 0, 'passed'],
    ['Łukasz: a', 0, 1, 'failed'],
    ['Łukasz: b', 0, 1, 'failed'],
  ]);
});

test('JUnit tells failures, errors and skips apart', () => {
  const xml = formatReport(CLASS, 'junit');
  expect(xml).toContain('<testsuites name="referee" tests="7" failures="3" errors="1" skipped="1">');
  expect(xml).toContain('<testcase classname="Łukasz" name="b"><error message="invalid!">invalid!</error></testcase>');
});

describe('names stay text', () => {
  const named = (name: string): Report => ({ students: [{ name, results: [result(name, 'fail')] }] });

  test('in XML', () => {
    expect(formatReport(named('<a b="&">\n\u0000\uD800🐢'), 'junit')).toContain(
      'name="&lt;a b=&quot;&amp;&quot;&gt;&#10;\uFFFD\uFFFD🐢"',
    );
  });

  test('in CSV', () => {
    expect(formatReport(named('=1+1'), 'csv').split('\r\n').slice(0, 2)).toEqual([
      "\uFEFFstudent,verdict,score,maxScore,'=1+1,firstProblem,notes",
      "'=1+1,fail,0,1,0,'=1+1: fail!,",
    ]);
  });

  test('on a terminal', () => {
    expect(formatReport(named('a\u001B[2J\nb'), 'text')).toContain('FAIL    a\uFFFD[2J\uFFFDb\n');
  });
});
