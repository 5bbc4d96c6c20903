import { formatReport } from '../../src/output/formats/formatReport';
import { exitStatus, REPORT_FORMATS, reportOf, type Report, type ReportVerdict } from '../../src/output/formats/report';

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

test('Gradescope gets a point for a pass, and no test for what was not checked, as it shows 0 of 0 as passed', () => {
  const { score, tests, output } = JSON.parse(formatReport(CLASS, 'gradescope'));
  expect(score).toBe(1);
  expect(tests.slice(0, 4).map((test: any) => [test.name, test.score, test.max_score, test.status])).toEqual([
    ['Åsa: a', 1, 1, 'passed'],
    ['Åsa: x', 0, 0, 'passed'],
    ['Łukasz: a', 0, 1, 'failed'],
    ['Łukasz: b', 0, 1, 'failed'],
  ]);
  expect(output).toBe('Åsa: Took Die.java.\nÅsa: Not checked: b. not-checked!');
});

test("Gradescope and JUnit follow a rubric's outcome", () => {
  const report = reportOf([
    result('failed by a note', 'pass', { weight: { earned: 0, points: 2, outcome: 'fail' } }),
    result('unseen', 'not-checked', { weight: { earned: 0, points: 1, outcome: 'not-checked' } }),
    result('unattempted', 'not-checked', { weight: { earned: 0, points: 0, outcome: 'not-checked' } }),
  ]);
  expect(JSON.parse(formatReport(report, 'gradescope')).tests).toMatchObject([
    { name: 'failed by a note', max_score: 2, status: 'failed' },
    { name: 'unseen', max_score: 1, output: 'Not checked. not-checked!' },
  ]);
  expect(formatReport(report, 'junit')).toContain('tests="3" failures="1" errors="0" skipped="2"');
});

describe.each(['text', 'gradescope', 'junit', 'csv'] as const)('%s', (format) => {
  const formatted = (...args: Parameters<typeof result>) => formatReport(reportOf([result(...args)]), format);

  test.each(['fail', 'invalid'] as const)('names the file and line for the verdict %s', (verdict) => {
    const place = { file: 'Die.java', line: 12 };
    expect(formatted('roll', verdict, place)).toContain('(Die.java:12)');
    expect(formatted('roll', 'invalid', { ...place, message: 'Die.java:12: error' })).not.toContain('(Die.java:12)');
  });

  if (format === 'csv') return;
  test('shows a transcript', () => {
    const transcript = [
      { kind: 'printed', text: 'Round 1\nGuess?' },
      { kind: 'typed', text: '3' },
    ];
    expect(formatted('game', 'fail', { transcript })).toMatch(/printed {2}\| Round 1.*\| Guess\?.*typed {4}\| 3/s);
  });
});

test.each(REPORT_FORMATS)('no NUL, escape or half a surrogate pair reaches %s', (format) => {
  const text = 'a\u0000b\uD83Dc\u001B🐢';
  const texts = { message: text, note: text, file: text, transcript: [{ kind: 'printed', text }] };
  const results = [result(text, 'fail', texts), result(text, 'not-checked', texts)];
  const report = formatReport({ students: [{ name: text, notes: [text], results }] }, format);
  expect(report).toContain('a\uFFFDb\uFFFDc\uFFFD🐢');
  expect(report).not.toMatch(/\\u[0-9a-f]{4}|(?![\r\n])[\p{Cc}\p{Cs}]/u);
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
