import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { referee, scratchFolder } from '../support/command';
import { encodeTable } from './plainPig';

/** Runs `referee pig` in a new folder that holds these files. */
function folderWith(files: Record<string, string | Buffer>) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
    writeFileSync(path.join(cwd, name), content);
  }
  return {
    pig: (line: string) => referee(['pig', ...line.split(' ')], { cwd }),
    read: (name: string) => readFileSync(path.join(cwd, name), 'utf8'),
  };
}

const names = (json: string) => JSON.parse(json).ranking.map(({ rank, name }: any) => `${rank} ${name}`);

test('evaluate shows both seats and the mistakes, against optimal play unless told otherwise', () => {
  const { pig } = folderWith({ 'twenty.json': '{"holdAt": 20}' });
  const { status, stdout } = pig('evaluate twenty.json');
  expect(status).toBe(0);
  expect(stdout).toContain('twenty beats optimal in 46.0080% of games: 49.1658% moving first, 42.8502% moving second.');
  expect(stdout.match(/(holds, should roll|rolls, should hold)\n/g)).toHaveLength(5);
  expect(pig('evaluate optimal').stdout).toContain('no mistakes');
  expect(pig('evaluate twenty.json --opponent holdAt20 --format csv').stdout).toMatch(
    /^\uFEFFname,opponent,winProbability,whenFirst,whenSecond\r\ntwenty,holdAt20,[\d.]+,0\.534698\d+,0\.465301\d+\r\n$/,
  );
});

test('a tournament prints a table, or CSV with the matrix beside it', () => {
  const { pig, read } = folderWith({ 'class/a.json': '{"name": "=Åsa", "holdAt": 20}' });
  expect(pig('tournament class optimal').stdout).toBe(
    'Rank  Wins      Mean  Name\n   1     1  53.9920%  optimal\n   2     0  46.0080%  =Åsa\n',
  );
  expect(pig('tournament class optimal --format csv --output ranking.csv --matrix pairs.csv').stdout).toBe('');
  const rounded = (file: string) => read(file).replace(/(\.\d{4})\d+/g, '$1');
  expect(rounded('ranking.csv')).toBe(
    "\uFEFFrank,name,wins,meanWinProbability\r\n1,optimal,1,0.5399\r\n2,'=Åsa,0,0.4600\r\n",
  );
  expect(rounded('pairs.csv')).toBe("\uFEFFname,optimal,'=Åsa\r\noptimal,0.5,0.5399\r\n'=Åsa,0.4600,0.5\r\n");
});

test('files are read as students save them', () => {
  const table = encodeTable((_mine, _theirs, pot) => pot >= 20);
  const wrapped = table.replace(/.{76}/g, '$&\r\n');
  const { pig } = folderWith({
    'class/bom.json': '\uFEFF{"holdAt": 20}\r\n',
    'class/escaped.json': JSON.stringify({ table: wrapped }),
    'class/notepad.json.txt': '{"holdAt": 20.0}',
    'class/powershell.json': Buffer.from(`\uFEFF{"name": "Łukasz", "table": "${table}"}\r\n`, 'utf16le'),
    'class/wrapped.json': `{"table": "${wrapped}"}`,
    'class/__MACOSX/._bom.json': '\0\0',
    'class/notes.md': 'Not an entry.',
  });
  expect(names(pig('tournament class --format json').stdout)).toEqual([
    '1 bom',
    '1 escaped',
    '1 notepad',
    '1 Łukasz',
    '1 wrapped',
  ]);
});

test('entries with the same name are told apart by their paths, and an earlier result is no entry', () => {
  const { pig, read } = folderWith({
    'ada/pig.json': '{"holdAt": 21}',
    'bo/pig.json': '{"name": "mine", "holdAt": 15}',
    'cy/pig.json': '{"name": "mine", "holdAt": 5}',
    'result.json': '{"ranking": []}',
  });
  expect(pig('tournament . ada/pig.json --format json --output result.json').stderr).toBe('');
  expect(names(read('result.json'))).toEqual(['1 ada/pig', '2 mine (bo/pig)', '3 mine (cy/pig)']);
});

test('every bad file is named, and nothing is played', () => {
  const { pig } = folderWith({
    'comma.json': '{"table": "AAAA\nAAAA\nAAAA"\n"name": "x"}',
    'empty.json': '',
    'good.json': '{"holdAt": 20}',
    'latin.json': Buffer.from('{"name": "Åsa", "holdAt": 20}', 'latin1'),
    'text.json': '{"holdAt": "20"}',
  });
  const { status, stdout, stderr } = pig('tournament .');
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([
    expect.stringMatching(/^comma.json:4: .*comma is missing/),
    'empty.json: It is empty.',
    'text.json: holdAt must be a whole number of 0 or more, but it is "20".',
  ]);
});

test.each([
  ['tournament optimal', 'takes 2 to 300 strategies, not 1'],
  ['evaluate missing.json', 'no file or folder missing.json'],
  ['tournament . optimal --matrix mine.json', 'mine.json is one of the inputs'],
  ['evaluate .', 'is a folder'],
  ['evaluate optimal --output missing/result.txt', 'Could not write to missing/result.txt'],
])('%s is refused', (line, cause) => {
  expect(folderWith({ 'mine.json': '{"holdAt": 9}' }).pig(line)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});
