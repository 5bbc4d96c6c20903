import { Desk } from './desk';
import { BAD_ROLL, GOOD, NO_SETTER } from './standInGrader';

describe('Moodle', () => {
  const gradeOf = async (folders: Record<string, string>, columns: string, ...rows: string[]) => {
    const files = Object.entries(folders).map(([name, source]) => [`${name}_assignsubmission_file/Die.java`, source]);
    const lines = rows.map((row) => `Participant ${row},,4`);
    const sheet = [`Identifier,Full name,${columns},Grade,Maximum grade`, ...lines].join('\n');
    const run = await new Desk().gradeZip(Object.fromEntries(files), { sheet });
    return { ...run, grades: run.column('Grade') };
  };

  test.each(['Online text', 'Marker'])('a name under %s earns no mark', async (column) => {
    const run = await gradeOf({ 'Bo Lind_72': GOOD }, column, '73,Ines Sand,Bo Lind');
    expect([run.grades, run.looks[72]]).toEqual([[''], 'The gradebook has no row for this hand-in.']);
  });

  test("nor does it earn the mark of a teacher's own folder", async () => {
    const sheet = 'Identifier,Full name,Email address,Grade,Maximum grade,Online text\nP 1,Ines,in@x.se,,4,boli\n';
    const desk = new Desk().write({ 'boli/Die.java': GOOD, 'in/Die.java': BAD_ROLL });
    expect((await desk.grade(['boli', 'in'], { sheet })).column('Grade')).toEqual(['1']);
  });

  test.each(['Anna amp; Bo', 'Anna  Bo'])('the folder %s is the group Anna & Bo', async (folder) => {
    const rows = ['10,Anna Berg,Anna & Bo', '11,Bo Lind,Anna & Bo', '12,Anna Ek,Grupp 3'];
    expect((await gradeOf({ [`${folder}_12`]: GOOD }, 'Group', ...rows)).grades).toEqual(['4', '4', '']);
  });

  test('a folder that two groups would both have marks neither', async () => {
    const run = await gradeOf({ 'Grupp 2_5': GOOD }, 'Group', '1,Al,Grupp 2', '2,Bo,Grupp_2');
    expect([run.grades, run.looks[5]]).toEqual([['', ''], expect.stringContaining('the group Grupp 2 or Grupp_2')]);
  });

  test("a group's id is no participant's in a sheet without groups", async () => {
    const run = await gradeOf({ 'Anna amp; Bo_12': GOOD }, 'Status', '12,Anna Ek,-');
    expect([run.grades, run.looks[12]]).toEqual([[''], expect.stringContaining('12 is Anna Ek')]);
  });

  test('the id decides, for a name with apostrophes and for one that has changed', async () => {
    const folders = { 'DArcy NGuyen_1': GOOD, 'Bo Ek_2': BAD_ROLL, 'Al Berg_3': NO_SETTER };
    const run = await gradeOf(folders, 'Status', "1,D'Arcy N'Guyen,-", '2,Bo Ek,-', '3,Kim Lund,-');
    expect(run.grades).toEqual(['4', '1', '3']);
  });
});

describe('Canvas', () => {
  const sheet = `Student,ID,SIS User ID,Section,Lab (1)
Points Possible,,,,4
"Berg, Anna",101,104,A,
"Ros, Cia",103,7,A,
"Ek, Dan",104,8,A,
`;
  const grade = (names: string[]) =>
    new Desk().gradeZip(Object.fromEntries(names.map((name) => [name, GOOD])), { sheet });

  test.each([
    ['the other files', ['room_104_101_9011_Die.java', 'room_104_101_9012_Player.java'], ['101']],
    ['the sheet', ['grupp_1_101_9011_Die.java', 'grupp_2_103_9031_Die.java'], ['101', '103']],
    ['the sheet, for like names', ['a_1_101_9011_Die.java', 'b_1_103_9031_Die.java'], ['101', '103']],
    ["the other user's own hand-in", ['room_104_101_9011_Die.java', 'ekdan_104_9041_Die.java'], ['101', '104']],
    ["the student's name", ['berganna_101_9011_2026_Die.java'], ['101']],
    ['the size of the numbers', ['grupp_1_101_9011_2026_Die.java'], ['101']],
    ['the word LATE', ['room_104_LATE_101_9011_Die.java'], ['101']],
  ])('which number is the user is told by %s', async (_, names, ids) => {
    expect(Object.keys((await grade(names)).cells())).toEqual(ids);
  });

  test("a number in a group's name does not misdirect the feedback", async () => {
    const run = await grade(['room_104_101_9011_Die.java', 'room_104_101_9012_Player.java']);
    expect(Object.keys(await run.feedbackFiles())).toEqual(['room_no104_101_9011_feedback.java']);
  });

  test.each([
    ['101', 'Berg, Anna'],
    ['999', 'someone not in the gradebook'],
  ])('where 104 and %s both remain, neither gets the mark or the feedback', async (user, name) => {
    const run = await grade([`room_104_${user}_9011_Die.java`]);
    expect(run.cells()).toEqual({});
    expect(run.looks.room_104).toContain(`fit both Ek, Dan (104) and ${name} (${user})`);
    expect(Object.keys(await run.feedbackFiles())).toEqual(['by hand/room (room 104).html']);
  });

  test("a number in the file's own name does not stand in for a user whom the sheet lacks", async () => {
    expect((await grade(['lindbo_102_9021_103_2_Die.java'])).cells()).toEqual({});
  });

  test("a folder named by one student's number and another's id marks neither", async () => {
    const run = await new Desk().write({ '104/Die.java': GOOD }).grade(['104'], { sheet });
    expect([run.cells(), run.looks[104]]).toEqual([{}, expect.stringContaining('2 rows')]);
  });
});
