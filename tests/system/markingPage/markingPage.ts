import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { Page } from 'playwright-core';
import { packageFile } from '../../../src/support/packageFiles';
import { filesIn } from '../../rig/uploads';
import { zipOf, type Files } from '../../rig/zips';
import { button } from '../../support/browser';

const SUBMISSIONS = filesIn(packageFile('examples', 'canvas', 'submissions'));

export const SHEET = readFileSync(packageFile('examples', 'canvas', 'gradebook.csv'), 'utf8');

/** The example class's files of the students with these ids. */
export const handInsOf = (...ids: number[]): Record<string, string> =>
  Object.fromEntries(
    Object.entries(SUBMISSIONS).flatMap(([name, text]) =>
      ids.some((id) => name.includes(`_${id}_`)) ? [[name, String(text)]] : [],
    ),
  );

export const fileOf = (name: string, content: string | Buffer) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});
export const downloadOf = async (files: Files) => fileOf('submissions.zip', await zipOf(files));

/** The parts of the marking page that tests use. */
export function markingOn(page: Page) {
  const student = page.getByRole('region', { name: 'Student', exact: true });
  const markForm = student.getByRole('form', { name: 'Decide the mark' });
  const dialog = page.getByRole('dialog');
  const parts = {
    page,
    student,
    markForm,
    dialog,
    notice: () => page.locator('.toast [role=status]').innerText(),
    refusal: () => page.locator('.toast.problem p').allInnerTexts(),
    mark: () => student.locator('.standing .mark').innerText(),
    /** The grid's marks by name, also while a student covers it. */
    marks: () =>
      page
        .locator('tbody tr')
        .evaluateAll((rows) =>
          Object.fromEntries(rows.map((row) => ['bdi', '.mark'].map((part) => row.querySelector(part)!.textContent))),
        ),
    async press(...keys: string[]) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** Waits until that student can be decided on. */
    async reach(name: string) {
      await student.getByRole('heading', { name }).waitFor();
      await markForm.waitFor();
    },
    async open(name: string) {
      await parts.leave();
      await page.locator('tbody .who').getByText(name).click();
      await parts.reach(name);
    },
    async leave() {
      if (await student.isVisible()) await button(student, 'Close').click();
    },
    async setMark(points: number) {
      await markForm.getByLabel('Points').fill(`${points}`);
      await parts.press('Enter');
    },
    async download(name: string) {
      const [file] = await Promise.all([page.waitForEvent('download'), button(dialog, name).click()]);
      return buffer(await file.createReadStream());
    },
  };
  return parts;
}
