import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { entryOf } from '../../src/course/archives/entry';
import { recognise } from '../../src/course/downloads/recognise';
import { fillGradebook } from '../../src/course/gradebook/fillGradebook';
import { placeStudents } from '../../src/course/gradebook/placeStudents';
import { readGradebook } from '../../src/course/gradebook/readGradebook';
import type { MarkedStudent } from '../../src/course/markedClass';
import { TextReader } from '../../src/support/text';

// Few names and small numbers, so that they collide with each other in every way.
const NAMES = ['Anna Berg', 'Anna Ek', 'Bo Ek', "Bo O'Ek", 'Åsa Berg', 'Asa Berg', 'Participant'];
const number = fc.integer({ min: 1, max: 12 });
const word = fc.oneof(fc.constantFrom('Anna', 'Bo', 'Ek', 'room', 'amp;', ...NAMES), number.map(String));
const phrase = fc
  .tuple(fc.array(word, { minLength: 1, maxLength: 3 }), fc.constantFrom(' ', '_', ' & ', '&', '.', '/', ': '))
  .map(([words, joint]) => words.join(joint));
const course = fc.record({
  students: fc.uniqueArray(
    fc.record({ id: number, name: fc.constantFrom(...NAMES), text: phrase, team: fc.nat(3), inSheet: fc.nat(5) }),
    { selector: ({ id }) => id, minLength: 2, maxLength: 8 },
  ),
  groups: fc.uniqueArray(fc.record({ id: number, name: phrase }), {
    comparator: (a, b) => a.id === b.id || a.name === b.name,
    minLength: 4,
    maxLength: 4,
  }),
  inGroups: fc.boolean(),
  isBlind: fc.boolean(),
  absent: fc.nat(8),
  files: fc.subarray(['Die.java', '7_Player.java', '3_4_lab.zip'], { minLength: 1 }),
});
type Course = typeof course extends fc.Arbitrary<infer Value> ? Value : never;

/** A student or a group. Its `owner` is the id of its first member, and is also its mark. */
function handInsOf({ students, groups, inGroups, absent }: Course) {
  const ownerOf = ({ id, team }: Course['students'][number]) =>
    inGroups ? students.find((other) => other.team === team)!.id : id;
  const all = students.filter((student) => ownerOf(student) === student.id);
  const handIns = all.map((first) => ({ ...(inGroups ? groups[first.team]! : first), owner: first.id }));
  return { handIns: handIns.filter((_, index) => index !== absent), ownerOf };
}

function moodleExport(given: Course) {
  const { students, groups, inGroups, isBlind, files } = given;
  const { handIns, ownerOf } = handInsOf(given);
  const cleaned = (name: string) =>
    name
      .replaceAll('&', '&amp;')
      .replaceAll('_', ' ')
      .replace(/[&':/]/g, '');
  const paths = handIns.flatMap(({ id, name, owner }) => {
    const folder = `${isBlind && !inGroups ? 'Participant' : cleaned(name)}_${id}_assignsubmission_file`;
    return files.map((file) => [`${folder}/${file}`, owner] as const);
  });
  // A group that has no row at all cannot be told from another whose name is cleaned alike.
  const listed = students.filter((each) => each.inSheet || (inGroups && ownerOf(each) === each.id));
  const line = (id: string, name: string, group: string, ...rest: string[]) => [
    id,
    ...(isBlind ? [] : [name]),
    'Status',
    ...(inGroups ? [group] : []),
    ...rest,
  ];
  const rows = [
    line('Identifier', 'Full name', 'Group', 'Marker', 'Grade', 'Maximum grade', 'Online text'),
    line('Participant 99', 'Ines Ros', 'None', '', '', '100', ''),
    ...listed.map(({ id, name, team, text }) =>
      line(`Participant ${id}`, name, groups[team]!.name, text, '', '100', text),
    ),
  ];
  return { paths, rows, idColumn: 'Identifier', markColumn: 'Grade' };
}

function canvasExport(given: Course) {
  const cleaned = (name: string) => name.toLowerCase().replace(/[^\p{L}\d_]/gu, '');
  const paths = handInsOf(given).handIns.flatMap(({ name, owner }) =>
    given.files.map((file, index) => [`${cleaned(name)}_${owner}_${100 * owner + index}_${file}`, owner] as const),
  );
  const rows = [
    ['Student', 'ID', 'SIS User ID', 'Section', 'Lab (1)'],
    ['Points Possible', '', '', '', '100'],
    ...given.students.filter(({ inSheet }) => inSheet).map(({ id, name, text }) => [name, `${id}`, text, text, '']),
  ];
  return { paths, rows, idColumn: 'ID', markColumn: 'Lab (1)' };
}

/** Each hand-in is marked with what its files say. One that mixes owners, or lacks a file, gets a mark that is nobody's. */
async function filledSheet(paths: (readonly [string, number])[], rows: string[][], fileCount: number) {
  const reader = new TextReader();
  const sheet = readGradebook(Buffer.from(stringify(rows)), 'sheet.csv', reader);
  const entries = paths.map(([path, owner]) => entryOf(path, Buffer.alloc(owner)));
  const download = await recognise(entries, reader, { sheet });
  if (!download) return [];
  const students = download.submissions.map(({ student, entries: own }): MarkedStudent => {
    const isWhole = own.length === fileCount && own.every(({ size }) => size === own[0]!.size);
    const mark = { status: 'marked', points: isWhole ? own[0]!.size : 0, maxPoints: 100, text: '' } as const;
    return { ...student, mark, sources: [], results: [], notes: [], needsLook: [] };
  });
  const placements = placeStudents(download.submissions, download.platform, sheet);
  return parse<Record<string, string>>(fillGradebook(sheet, students, placements, undefined).csv, { columns: true });
}

test.each([
  ['Moodle', moodleExport],
  ['Canvas', canvasExport],
])('%s: no row gets a mark that is not its own, and most get theirs', async (_, exported) => {
  let [filled, listed] = [0, 0];
  const property = fc.asyncProperty(course, async (given) => {
    const { paths, rows, idColumn, markColumn } = exported(given);
    const { ownerOf, handIns } = handInsOf(given);
    for (const row of await filledSheet(paths, rows, given.files.length)) {
      if (!row[idColumn] || !row[markColumn]) continue;
      const student = given.students.find(({ id }) => String(id) === row[idColumn]!.replace('Participant ', ''));
      expect(parseFloat(row[markColumn])).toBe(student && ownerOf(student));
      if (student?.inSheet && ownerOf(student) === student.id) filled++;
    }
    listed += handIns.filter(({ owner }) => given.students.find(({ id }) => id === owner)!.inSheet).length;
  });
  await fc.assert(property, { seed: 20261230, numRuns: 300 });
  expect(filled / listed).toBeGreaterThan(0.7);
});
