import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, rmSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { requireSafeGradeOutput } from '../../src/cli/outputFile';
import { Desk } from './desk';
import { BAD_ROLL, GOOD } from './standInGrader';

const CLASS = { 'anna_1_1_Die.java': GOOD, 'bo_2_2_Die.java': BAD_ROLL };
const sheet = 'Student,ID,Section,Lab (1)\nPoints Possible,,,4\nAnna,1,A,\nBo,2,A,\n';
const RESULTS = ['report.html', 'gradebook.csv', 'feedback.zip', 'marks.csv'];

const everythingIn = (folder: string) =>
  ['', ...readdirSync(folder, { recursive: true })].map((name) => `${folder}/${name}`);
const openToOthers = (folder: string) => everythingIn(folder).filter((file) => statSync(file).mode & 0o077);

async function markedDesk() {
  const desk = new Desk();
  await desk.gradeZip(CLASS, { sheet });
  return desk;
}

test.each(RESULTS)("a %s that is the teacher's own, or edited, is not replaced", async (name) => {
  for (const [desk, cause] of [
    [new Desk(), 'was not written by referee'],
    [await markedDesk(), 'has been changed'],
  ] as const) {
    desk.write({ [`marks/${name}`]: 'mine' });
    await expect(desk.gradeZip(CLASS, { sheet })).rejects.toThrow(cause);
    expect(desk.read(`marks/${name}`)).toBe('mine');
    rmSync(desk.at(`marks/${name}`));
    expect((await desk.gradeZip(CLASS, { sheet })).marks).toEqual({ 1: '4 / 4', 2: '1 / 4' });
  }
});

test('a folder of format 2 is taken over and made private, but for a file saved after its last run', async () => {
  const desk = await markedDesk();
  expect(openToOthers(desk.at('marks'))).toEqual([]);
  for (const name of ['written.json', 'lock']) rmSync(desk.at(`marks/.referee/${name}`));
  desk.write({ 'marks/.referee/seen.json': '{"handIns": {}, "overrides": {}}' });
  for (const file of everythingIn(desk.at('marks'))) chmodSync(file, 0o755);
  const later = new Date(Date.now() + 3600_000);
  utimesSync(desk.at('marks/gradebook.csv'), later, later);

  expect((await desk.gradeZip(CLASS)).gradings).toBe(0);
  expect(openToOthers(desk.at('marks'))).toEqual([]);
  await expect(desk.gradeZip(CLASS, { sheet })).rejects.toThrow('gradebook.csv was not written by referee');
});

test('a folder that also holds other things keeps its rights', async () => {
  const desk = new Desk().write({ 'marks/notes.txt': '' });
  for (const name of ['marks', 'marks/notes.txt']) chmodSync(desk.at(name), 0o755);
  await desk.gradeZip(CLASS);
  expect(openToOthers(desk.at('marks'))).toEqual([desk.at('marks/'), desk.at('marks/notes.txt')]);
});

test('a folder takes one run at a time, and a killed run leaves no lock', async () => {
  const desk = await markedDesk();
  const holds = `const lock = require('./src/storage/sqlite/processLock.ts').takeProcessLock(process.argv[1], '');
    console.log('held'); setTimeout(() => lock.close(), 60000)`;
  const other = spawn(process.execPath, ['-r', 'tsx/cjs', '-e', holds, desk.at('marks/.referee/lock')]);
  try {
    await once(other.stdout, 'data');
    await expect(desk.gradeZip(CLASS)).rejects.toThrow('Another referee is already using');
  } finally {
    other.kill('SIGKILL');
  }
  await once(other, 'exit');
  expect((await desk.gradeZip(CLASS)).gradings).toBe(0);
});

test('--output may name no input and no file of an output folder, under any name', async () => {
  const desk = (await markedDesk()).write({ 'class/anna/Die.java': GOOD, 'class/report.txt': 'last week' });
  symlinkSync('sheet.csv', desk.at('link'));
  const isRefused = (output: string) => {
    const files = { gradebook: desk.at('sheet.csv'), rubric: desk.at('rubric.yaml'), out: desk.at('new') };
    const options = { ...files, output: desk.at(output), students: 'auto', format: 'csv' } as const;
    try {
      requireSafeGradeOutput([desk.at('download.zip'), desk.at('class')], options);
      return false;
    } catch (error) {
      return error.message.includes('would be overwritten');
    }
  };
  const inputs = ['sheet.csv', 'link', 'rubric.yaml', 'download.zip', 'class/anna/Die.java'];
  const refused = [...inputs, 'marks/overrides.csv', 'new/overrides.csv', 'new/marks.csv', 'new/.referee/seen.json'];
  expect([...refused, 'class/report.txt', 'marks/mine.csv', 'marks.csv'].filter(isRefused)).toEqual(refused);
});
