import { ANY_SUMMARY } from '../../src/course/handBack/earlierSummary';
import { feedbackText, shortSummary } from '../../src/course/handBack/feedbackText';
import { feedbackPage } from '../../src/output/html/feedbackPage';
import { HOSTILE, hostileStudent, student } from './sampleClass';

const DIE = `class Die {
  int value;

  int get() { return value; }

  void roll()
  {
    if (value == 0) {
      System.out.println("}}");
    }
    value = random.nextInt(6);
  }

  void other() {}
}`;

const NOT_COMPILED = {
  verdict: 'invalid',
  message: 'Die does not compile. It lacks rnd.\nDie.java:3: error: cannot find symbol',
} as const;

const pageOf = (marked) => feedbackPage(marked, { title: 'Labb 1' });
const textOf = (marked) =>
  pageOf(marked)
    .replace(/^.*<body>/s, '')
    .replace(/<[^>]*>/g, '');

describe('the feedback page', () => {
  it.each(['\n', '\r\n', '\r'])('shows the whole method that a result cites, with line ends %j', (end) => {
    const sources = [{ path: 'Die.java', text: DIE.replaceAll('\n', end) }];
    const page = pageOf(student('Bo', { 'Die: roll': { file: 'Die.java', line: 6 } }, { sources }));
    expect([...page.matchAll(/data-line="(\d+)"/g)].map(([, line]) => Number(line))).toEqual([
      4, 5, 6, 7, 8, 9, 10, 11, 12,
    ]);
    expect(page).toContain('class="line marked" data-line="6"');
  });

  it.each([
    [{}, false],
    [{ verdict: 'pass' }, true],
    [{ points: 1 }, true],
  ] as const)('lists the scenarios only where Gradable is used: %j', (use, isListed) => {
    const scenarios = { name: 'PigGame: scenarios', verdict: 'not-checked', points: 0, ...use } as const;
    expect(textOf(student('Bo', { 'PigGame: game': scenarios })).includes('PigGame: scenarios')).toBe(isListed);
  });

  it('shows the rolls of one throw on one line', () => {
    const rolled = (text: string) => ({ kind: 'rolled', text }) as const;
    const transcript = [rolled('1'), rolled('4'), { kind: 'printed', text: 'Sum 5' } as const, rolled('6')];
    expect(textOf(student('Bo', { 'DiceGame: game': { transcript } }))).toContain('rolled1, 4Sum 5rolled6');
  });

  it('still gives the message if the cited file was left out', () => {
    const text = textOf(student('Bo', { 'Die: roll': { file: 'Die.java', line: 6, message: 'Roll 8 is 0.' } }));
    expect(text).toContain('Roll 8 is 0.');
  });

  it('tells one cause once, and what costs the mark before an extra', () => {
    const broken = { verdict: 'invalid', message: 'It does not compile.' } as const;
    const marked = student('Bo', {
      'Die: roll': broken,
      'Player: score': { ...broken, message: 'It does not compile. See above.', causedBy: 'Die: roll' },
      'PigGame: game': { message: 'Pot.' },
    });
    const text = textOf({ ...marked, results: marked.results.toReversed() });
    expect(text.match(/It does not compile\.|Pot\./g)).toEqual(['It does not compile.', 'Pot.']);
  });

  it('does not hold a waived requirement against the student', () => {
    const text = textOf(student('Bo', { 'Player: score': { counts: 'waived', message: 'No setter.' } }));
    expect(text).toContain('You have met all 2 requirements.');
    expect(text).not.toContain('No setter.');
  });

  it("gives the teacher's comments beside the grader's own verdict", () => {
    const override = (comment) => ({ comment });
    const marked = student('Bo', { 'Die: roll': { outcome: 'pass', override: override('Shown in class.') } });
    const text = textOf({
      ...marked,
      mark: { ...marked.mark, text: 'Godkänd', passed: true, override: override('Well done.') },
    });
    expect(text).toMatch(/Godkänd.*this mark\. Well done\..*this result\. Shown in class\..*own verdict: failed/);
  });

  it("shows no mark while it is undecided, and nothing that is the teacher's", () => {
    const mark = { status: 'undecided', points: 2, maxPoints: 4, text: '' } as const;
    const marked = student('Bo', {}, { mark, needsLook: [{ kind: 'undecided', message: 'For the teacher.' }] });
    expect(textOf(marked)).toContain('No mark yet');
    expect(pageOf(marked)).not.toContain('For the teacher.');
  });

  it('counts nothing under a mark that the teacher set', () => {
    const marked = student('Bo', { 'Die: roll': NOT_COMPILED, 'Player: score': {}, 'DiceGame: game': {} });
    const text = textOf({ ...marked, mark: { ...marked.mark, points: 4, override: { comment: 'A typo.' } } });
    expect(text).toContain('4 / 4The teacher set this mark. A typo.What to look at');
    expect(text).toContain('Die does not compile.');
  });

  it('says in its headline, and only there, what does not compile', () => {
    const text = textOf(student('Bo', { 'Die: roll': NOT_COMPILED }));
    expect(text).toMatch(/Die does not compile\. It lacks rnd\. Fix that first.*What to look at.*Die\.java:3: error/s);
    expect(text.match(/Die does not compile|You have met/g)).toHaveLength(1);
  });

  it('keeps an extra that does not compile out of the headline', () => {
    expect(textOf(student('Bo', { 'PigGame: game': NOT_COMPILED }))).toMatch(/met all 3.*Die does not compile/s);
  });

  it.each([
    ['sv', /Du har uppfyllt 2 av 3 krav.*Kostar 2 poäng.*inmatat4.*rad 6.*Alla krav/s],
    ['pl', /spełnia 2 z 3 wymagań.*Kosztuje 2 punkty.*wpisano4.*wiersz 6.*Wszystkie wymagania/s],
  ] as const)('is in %s throughout', (language, expected) => {
    const fault = {
      message: '.',
      note: '.',
      file: 'Die.java',
      line: 6,
      transcript: [{ kind: 'typed', text: '4' }],
      deductions: [{ description: '.', points: 2 }],
    } as const;
    const marked = student('Bo', { 'Die: roll': fault }, { language, sources: [{ path: 'Die.java', text: DIE }] });
    expect(pageOf(marked)).toContain(`<html lang="${language}">`);
    expect(textOf(marked)).toMatch(expected);
    for (const text of [
      pageOf(marked).replace(/^.*<body>|class="[^"]*"/gs, ''),
      feedbackText(marked),
      shortSummary(marked),
    ])
      expect(text).not.toMatch(/Feedback|Mark|You have|Passed|Failed|Not met|Note:|Costs|typed|line 6|Automatic/);
    expect(shortSummary(marked)).toMatch(ANY_SUMMARY);
  });

  it.each([
    ['sv', 'tärningslabben', 'Player: poäng', 'Kostar 0,5 poäng: Tärningen har ingen', 'underkänd'],
    ['pl', 'zadanie z kostkami', 'Player: punkty', 'Kosztuje 0,5 punktu: Kostka nie ma', 'niezaliczone'],
  ] as const)('has the title, the names, the costs and the mark in %s', (language, title, name, cost, word) => {
    const deductions = [{ description: 'The die has no field of type Random.', points: 0.5 }];
    const marked = student('Bo', { 'Player: score': { deductions } }, { language });
    const withMark = (mark) => ({ ...marked, mark: { ...marked.mark, ...mark } });
    expect(feedbackPage(marked, { title: 'The dice lab' })).toContain(title);
    expect(shortSummary(marked)).toContain(name);
    for (const read of [textOf, feedbackText]) {
      for (const part of [name, cost]) expect(read(marked)).toContain(part);
      expect(read(withMark({ points: 2.5, text: '2.5 / 4' }))).toContain('2,5 / 4');
      expect(read(withMark({ passed: false, text: 'fail' }))).toContain(word);
    }
  });

  it('has no script, whatever the hand-in holds', () => {
    expect(feedbackPage(hostileStudent(), { title: HOSTILE })).not.toMatch(/<script|<img|<!--/);
  });
});
