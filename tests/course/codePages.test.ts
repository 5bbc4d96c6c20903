import iconv from 'iconv-lite';
import { parseRubric } from '../../src/course/rubric/parseRubric';
import { readRubric } from '../../src/course/rubric/readRubric';
import { rubricText } from '../../src/course/rubric/rubricText';
import { markHandIn } from '../../src/services/handIns/markHandIn';
import { makeSource } from '../../src/services/handIns/source';
import { windowsZipOf } from '../rig/zips';
import { Desk } from './desk';
import { GOOD, standInGrade } from './standInGrader';

const TURTLES = 'class Game {}\n';
const SWEDISH = `${GOOD}// slå på tärningen\n`;
const POLISH = `${TURTLES}// żółw wygrał wyścig\n`;
const sheetOf = (name: string, title = 'Lab') =>
  `Student,ID,SIS User ID,SIS Login ID,Section,${title} (7)\nPoints Possible,,,,,10\n"${name}",1,,u,A,\n`;
const remarksIn = ({ warnings }: { warnings: readonly string[] }) => warnings.filter((each) => /Unicode/.test(each));

test.each([
  ['dice, with no lab given', { rubric: undefined }, SWEDISH, 'Ek, Håkan', 'Windows-1252'],
  ['turtles, with no lab given', { rubric: undefined }, POLISH, 'Wąs, Michał', 'Windows-1250'],
  ['turtles, by --lab', { rubric: undefined, lab: 'turtles' }, POLISH, 'Wąs, Michał', 'Windows-1250'],
  ['dice in Polish', { rubric: 'lab: dice\nlanguage: pl' }, `${GOOD}// rzuć\n`, 'Wąs, Michał', 'Windows-1250'],
  ['turtles in Swedish', { rubric: 'lab: turtles\nlanguage: sv' }, `${TURTLES}// gå\n`, 'Ek, Håkan', 'Windows-1252'],
] as const)(
  '%s: source, sheet and overrides are read in one code page, which is said once',
  async (_, options, source, name, codePage) => {
    const saved = (text: string) => iconv.encode(text, codePage);
    const desk = new Desk();
    const grade = (sheet: Buffer) => desk.gradeZip({ 'a_1_1_A.java': saved(source) }, { ...options, sheet });
    await grade(saved(sheetOf(name)));
    desk.write({ 'marks/overrides.csv': saved(`student,requirement,result,comment\n1,mark,1,${name}\n`) });
    for (const sheet of [saved(sheetOf(name)), Buffer.from(sheetOf(name))]) {
      const run = await grade(sheet);
      expect(run.students[1]).toMatchObject({ name, sources: [{ text: source }] });
      expect(run.column('Student')).toContain(name);
      expect(JSON.stringify(run.students[1].mark)).toContain(name);
      expect(remarksIn(run)).toEqual([
        expect.stringMatching(`Took ${codePage} for .* other files?\\. .*"language: pl"`),
      ]);
      expect(run.gradings).toBe(0);
    }
  },
);

test('the lab is looked for in a Polish reading, as Polish names do not parse in Windows-1252', async () => {
  const upload = [{ name: 'A.java', bytes: iconv.encode(POLISH, 'win1250') }];
  const grade = jest.fn(standInGrade);
  await markHandIn({ source: (await makeSource({ upload, language: 'en' })).text, student: '' }, { grade });
  expect(grade.mock.calls.map(([[file]]) => String(file.bytes))).toEqual([POLISH]);
});

test('another language grades again only what reads otherwise', async () => {
  const desk = new Desk();
  const files = { 'a_1_1_Die.java': iconv.encode(SWEDISH, 'win1252'), 'b_2_2_Die.java': `${SWEDISH}// b` };
  await desk.gradeZip(files, { rubric: 'lab: dice' });
  expect((await desk.gradeZip(files, { rubric: 'lab: dice\nlanguage: pl' })).gradings).toBe(1);
});

test('nothing is said of Unicode', async () => {
  const files = { 'a_1_1_Tärning.java': iconv.encode(SWEDISH, 'utf16le', { addBOM: true }) };
  expect(remarksIn(await new Desk().gradeZip(files, { sheet: sheetOf('Ek, Håkan') }))).toEqual([]);
});

test.each([
  ['CP850', GOOD, ['Søren Ågren', 'Åsa Berg']],
  ['CP852', TURTLES, ['Michał Dąbrowski', 'Łukasz Nowak']],
])('a zip from Windows keeps its names in %s, also inside', async (codePage, source, names) => {
  const inner = await windowsZipOf({ [`${names[0]}.java`]: source }, codePage);
  const zip = await windowsZipOf(Object.fromEntries(names.map((name) => [`${name}/lab.zip`, inner])), codePage);
  const desk = new Desk().write({ 'class.zip': zip });
  const run = await desk.grade(['class.zip'], { rubric: undefined, students: 'subfolders' });
  expect(run.files).toEqual(Object.fromEntries(names.map((name) => [name, [`${names[0]}.java`]])));
  expect(remarksIn(run)).toEqual([expect.stringContaining(`${codePage} for the names in class.zip and 2 other files`)]);
});

test('a rubric is read in its own language', () => {
  const rubric = iconv.encode('lab: dice\nmarks: pass/fail\npass: Zdał\nlanguage: PL\n', 'win1250');
  expect(readRubric(new Desk().write({ rubric }).at('rubric')).rubric.scale?.[1].label).toBe('Zdał');
});

test('a rubric pasted with no-break spaces reads as a typed one', () => {
  const text = rubricText('dice');
  expect(parseRubric(text.replaceAll(' ', '\u00A0'), 'r')).toEqual(parseRubric(text, 'r'));
});

test('a language that is not given is not English, and an unknown one is refused', () => {
  expect(parseRubric(rubricText('turtles'), 'r').language).toBeUndefined();
  expect(parseRubric('lab: turtles\nlanguage: en', 'r').language).toBe('en');
  expect(() => parseRubric('lab: dice\nlanguage: de', 'r')).toThrow('line 2: language is one of en, sv, pl');
});

test('an assignment that is not found in a misread sheet names the code page', async () => {
  const options = { rubric: undefined, sheet: iconv.encode(sheetOf('A', 'Żółwie'), 'win1250'), assignment: 'Żółwie' };
  await expect(new Desk().gradeZip({ 'a_1_1_A.java': TURTLES }, options)).rejects.toThrow('Took Windows-1252');
});

test.each([
  ['its handout', POLISH, undefined],
  ["the service's rubric", `${GOOD}// żółw wygrał wyścig\n`, parseRubric('lab: dice\nlanguage: pl', 'r')],
])('an upload is read in the language of %s', async (_, text, rubric) => {
  const upload = [{ name: 'A.java', bytes: iconv.encode(text, 'win1250') }];
  const source = (await makeSource({ upload, language: 'en' })).text;
  const grade = jest.fn(standInGrade);
  const { report } = await markHandIn({ source, student: '', lab: rubric?.lab, rubric }, { grade });
  expect(String(grade.mock.lastCall![0][0].bytes)).toBe(text);
  expect(report).toMatch(/Took Windows-1250 for A\.java|A\.java odczytano jako Windows-1250/);
});
