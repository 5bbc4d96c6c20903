import { feedbackPage } from '../../src/output/html/feedbackPage';
import { reportPage } from '../../src/output/html/reportPage';
import { classOf, disguised, HOSTILE, hostileStudent, solution, student } from '../output/sampleClass';
import { button, eventually, PHONE, useBrowser } from '../support/browser';

const site = useBrowser();

const PLAIN = solution('dice-plain');
const ROLL_LINE = PLAIN[0].text.split('\n').findIndex((line) => line.includes('void roll()')) + 1;
const WRONG_ROLL = {
  message: 'Roll 8 is 0.',
  file: PLAIN[0].path,
  line: ROLL_LINE,
  transcript: [
    { kind: 'printed', text: `Guess ${'x'.repeat(200)}` },
    { kind: 'typed', text: '4' },
  ],
} as const;

const BO = student('Bo', { 'Die: roll': WRONG_ROLL, 'DiceGame: game': {} }, { sources: PLAIN });
const CLASS = classOf(
  [
    student('Łucja', {}, { late: true, sources: disguised(PLAIN) }),
    BO,
    student('Åsa', { 'DiceGame: game': {}, 'PigGame: game': {} }),
    student(
      'Zoe',
      { 'DiceGame: game': { verdict: 'invalid' } },
      {
        mark: { status: 'undecided', points: 2, maxPoints: 4, text: '' },
        needsLook: [{ kind: 'undecided', message: 'The game could not be played.' }],
      },
    ),
  ],
  { nonSubmitters: ['Nils'] },
);

/** The page is served by the test itself, so any further request fails it. */
async function open(html: string, device?) {
  const page = await site.visit('about:blank', device);
  await page.route('**/*', (route) =>
    route.request().isNavigationRequest() ? route.fulfill({ contentType: 'text/html', body: html }) : route.abort(),
  );
  await page.goto(`${site.origin}/page.html`);
  return page;
}

const namesOn = (page) => () => page.locator('tbody bdi').allInnerTexts();
const evidenceOn = (page) => page.getByRole('group', { name: 'Evidence' });
const sourceOn = (page) => page.getByRole('group', { name: 'Source' });
const focusOn = (page) => () => page.locator(':focus').getAttribute('title');
const overflowOf = (page) => page.evaluate(() => document.documentElement.scrollWidth - 390);

describe('the class report', () => {
  it('puts who needs a look first, and sorts and filters the rest', async () => {
    const page = await open(reportPage(CLASS));
    const names = namesOn(page);
    await eventually(names, ['Zoe', 'Åsa', 'Bo', 'Łucja', 'Nils']);
    expect(await page.getByRole('region', { name: 'Needs a look' }).innerText()).toContain('could not be played');
    expect(await page.getByRole('region', { name: 'Nothing handed in' }).innerText()).toContain('Nils');

    await button(page, 'Mark').click();
    await eventually(names, ['Nils', 'Zoe', 'Bo', 'Åsa', 'Łucja']);
    await button(page, /Mark$/).click();
    await eventually(names, ['Łucja', 'Åsa', 'Bo', 'Nils', 'Zoe']);
    await page.locator('thead').getByTitle('Die: roll').click();
    await eventually(names, ['Bo', 'Åsa', 'Łucja', 'Zoe', 'Nils']);

    await button(page, 'Failed 2').click();
    await eventually(names, ['Bo', 'Åsa']);
    await page.getByRole('searchbox').fill('asa');
    await eventually(names, ['Åsa']);

    const bars = page.getByRole('region', { name: 'What the class failed' }).getByRole('button');
    expect(await bars.evaluateAll((all) => all.map((bar) => bar.ariaLabel))).toEqual([
      'DiceGame: game: 2 failed, 1 undecided',
      'Die: roll: 1 failed, 0 undecided',
      'PigGame: game: 1 failed, 0 undecided',
    ]);
    await bars.first().click();
    await eventually(names, ['Bo', 'Åsa', 'Zoe']);
  });

  it('finds those who handed in nothing, and letters that a keyboard lacks', async () => {
    const page = await open(
      reportPage(
        classOf(
          ['Đức', 'Søren', 'Łucja'].map((name) => student(name)),
          { nonSubmitters: ['Işık Weiß'] },
        ),
      ),
    );
    for (const [typed, found] of Object.entries({
      duc: 'Đức',
      SOREN: 'Søren',
      łuc: 'Łucja',
      'weiss isik': 'Işık Weiß',
    })) {
      await page.getByRole('searchbox').fill(typed);
      await eventually(namesOn(page), [found]);
    }
  });

  it("finds a group by a member's name", async () => {
    const group = { ...BO, id: '2', name: 'Grupp 2', members: ['David Ek', 'Ines Rosén'] };
    const page = await open(reportPage(classOf([BO, group])));
    await page.getByRole('searchbox').fill('rosen');
    await eventually(namesOn(page), ['Grupp 2']);
  });

  it('cuts no label of the chart, and keeps what tells the columns apart', async () => {
    const names = ['MultiplayerDiceGame: takeTurn', 'MultiplayerDiceGame: getWinners'];
    const failing = { ...BO, results: names.map((name) => ({ ...BO.results[0], name })) };
    const page = await open(reportPage(classOf([failing], { requirements: failing.results })));
    const labels = page.locator('.bar > :first-child, .label');
    expect(await labels.allTextContents().then((all) => all.map((text) => text.trim()))).toEqual([...names, ...names]);
    expect(await labels.evaluateAll((all) => all.filter((label) => label.scrollWidth > label.clientWidth).length)).toBe(
      0,
    );
  });

  it.each([
    ['nobody uses Gradable', 'not-checked', 0],
    ['a student uses Gradable', 'pass', 1],
  ] as const)('has a column for the scenarios only if they are used: %s', async (_, verdict, columns) => {
    const scenarios = {
      ...BO.results[1],
      name: 'DiceGame: scenarios',
      counts: 'extra',
      points: 0,
      verdict,
      outcome: verdict,
    } as const;
    const results = [...BO.results, scenarios];
    const page = await open(reportPage(classOf([{ ...BO, results }], { requirements: results })));
    await eventually(namesOn(page), ['Bo']);
    expect(await page.locator('thead').getByText('scenarios').count()).toBe(columns);
  });

  it('tells namesakes apart in its lists', async () => {
    const students = CLASS.students.map((each) =>
      each.name === 'Zoe' || each === BO ? { ...each, name: 'Bo' } : each,
    );
    const page = await open(reportPage({ ...CLASS, students }));
    expect(await page.getByRole('region', { name: 'Needs a look' }).innerText()).toContain('Bo (id-Zoe)');
    expect(await page.getByRole('region', { name: 'Similar hand-ins' }).innerText()).toContain('Łucja and Bo (id-Bo)');
  });

  it('shows the evidence and a similar pair by keyboard alone', async () => {
    const page = await open(reportPage(CLASS));
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.getByRole('searchbox').focus();
    await press('Tab', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'Enter');
    const evidence = evidenceOn(page).locator('article').first();
    expect(await evidence.innerText()).toMatch(/Die: roll.*Roll 8 is 0\..*typed\s+4/s);
    expect(await sourceOn(page).locator('.line.marked').innerText()).toContain('void roll()');
    expect(await sourceOn(page).locator('.marked .keyword').allInnerTexts()).toContain('void');

    await press('Escape');
    await eventually(focusOn(page), 'Die: roll: failed');
    await press('Tab', 'Shift+Tab');
    await eventually(focusOn(page), 'Die: roll: failed');

    await button(page, /^Łucja and Bo/).press('Enter');
    const passage = page.getByRole('dialog').locator('.passage').first();
    const [left, right] = await passage.locator('figure').allInnerTexts();
    expect([left.includes('mygetWinners'), right.includes(' getWinners')]).toEqual([true, true]);
    await press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });

  it('pages through 2,000 students, and finds the last', async () => {
    const page = await open(reportPage(classOf(Array.from({ length: 2000 }, (_, index) => student(`S${index + 1}`)))));
    await page.getByLabel('Next page').click();
    await eventually(() => page.locator('[role=status]').innerText(), '101–200 of 2,000');
    expect((await namesOn(page)())[0]).toBe('S101');
    await page.locator('[type=search]').fill('s2000');
    await eventually(namesOn(page), ['S2000']);
  });

  it('keeps markup as text, and fits a phone', async () => {
    const hostile = { ...hostileStudent(), needsLook: [{ kind: 'unreadable', message: `look ${HOSTILE}` }] as const };
    const marked = classOf([hostile], { title: HOSTILE, warnings: [HOSTILE], nonSubmitters: [HOSTILE] });
    const page = await open(reportPage(marked), PHONE);
    await eventually(namesOn(page), [HOSTILE, HOSTILE]);
    expect(await overflowOf(page)).toBe(0);
    await page.locator('.entry.look').tap();
    await sourceOn(page).locator('.code').waitFor();
    expect(await overflowOf(page)).toBe(0);
    await expectOnlyText(page, 'look');
    expect(await page.locator('script').count()).toBe(2);
  });
});

describe('the feedback page', () => {
  it('shows the mark, the transcript and the code, all within a phone and a printed page', async () => {
    const page = await open(feedbackPage(BO, CLASS), PHONE);
    expect(await page.locator('main').innerText()).toMatch(/Bo\s+1 \/ 4.*Roll 8 is 0\..*typed\s+4.*void roll\(\)/s);
    for (const media of ['screen', 'print'] as const) {
      await page.emulateMedia({ media });
      const cutOff = await page
        .locator('html, .screen, .code')
        .evaluateAll((all) => all.filter((part) => part.scrollWidth > Math.min(390, part.clientWidth)).length);
      expect(cutOff).toBe(0);
    }
  });

  it('keeps markup as text', async () => {
    const page = await open(feedbackPage(hostileStudent(), { title: HOSTILE }));
    await expectOnlyText(page);
    expect(await page.locator('script').count()).toBe(0);
  });
});

async function expectOnlyText(page, ...more: string[]) {
  const text = await page.locator('body').innerText();
  for (const place of ['message', 'note', 'printed', 'deduction', 'comment', 'source', 'remark', ...more]) {
    expect(text).toContain(`${place} ${HOSTILE}`);
  }
  expect(await page.title()).toContain(HOSTILE);
  expect(await page.evaluate(() => ['ran' in window, document.images.length])).toEqual([false, 0]);
}
