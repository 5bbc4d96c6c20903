import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { zipOf } from '../../rig/zips';
import { button, CLASSROOM_HOST, eventually, useBrowser } from '../../support/browser';
import { REFEREE, referee, scratchFolder } from '../../support/command';
import { handInsOf, markingOn } from './markingPage';

const site = useBrowser();

test('"referee review" opens the page on a folder, whose next run has what was decided', async () => {
  const cwd = scratchFolder();
  writeFileSync(path.join(cwd, 'submissions.zip'), await zipOf(handInsOf(101)));
  writeFileSync(
    path.join(cwd, 'rubric.yaml'),
    'lab: dice\nrequirements:\n  Style: { byHand: yes }\n  Report: { byHand: yes }\n',
  );
  const grade = () => referee(['grade', 'submissions.zip', '--rubric', 'rubric.yaml', '--out', 'marks'], { cwd });
  expect(grade().stdout).toContain('Needs a look');

  const review = spawn(process.execPath, [REFEREE, 'review', 'marks'], { cwd, stdio: ['ignore', 'pipe', 'ignore'] });
  const closed = once(review, 'close');
  try {
    const address = String(await once(review.stdout, 'data'))
      .trim()
      .replace('127.0.0.1', CLASSROOM_HOST);
    site.origin = new URL(address).origin;
    const { page, press, reach, mark } = markingOn(await site.visit(address));
    await button(page, 'Go through them').click();
    await reach('berganna');

    // What the rubric leaves to the teacher is asked for, one by one.
    // The second press comes before the first is answered, and is not lost.
    let answer = () => {};
    const held = new Promise<void>((resolve) => (answer = resolve));
    await page.route('**/decisions', (route) => held.then(() => route.continue()));
    await press('p');
    await button(page.getByRole('form', { name: 'Decide Report' }), 'Fail').click();
    answer();
    await eventually(mark, '12 / 13');
    await page.close();
  } finally {
    review.kill();
    await closed;
  }

  expect(grade().stdout).not.toContain('Needs a look');
  expect(readFileSync(path.join(cwd, 'marks', 'marks.csv'), 'utf8')).toMatch(/,12,12,13,/);
});
