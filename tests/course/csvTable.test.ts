import { parseTable } from '../../src/course/csvTable';
import { decodeText } from '../../src/support/text';
import { zipOf } from '../rig/zips';

const parsed = (text: string, file = 'sheet.csv') => parseTable(text, file, (cells) => cells.includes('id'));

test('rows keep their lines among titles, empty rows and cells of several lines', () => {
  expect(parsed(`A "title\n\nid;text\n\n1;"a\n;\n\nb"\n;\n \n2;c\n${';;;\n\n'.repeat(1000)}`)?.rows).toEqual([
    { line: 5, cells: ['1', 'a\n;\n\nb'] },
    { line: 11, cells: ['2', 'c'] },
  ]);
});

test('an open quote is refused with its line', () => {
  expect(() => parsed('id,text\n1,a\n\n\n2,"b\n3,c\n')).toThrow('sheet.csv, line 5:');
});

test('a workbook is named as one, also when it is renamed', async () => {
  const xlsx = decodeText(await zipOf({ 'xl/workbook.xml': '<workbook/>'.repeat(200) }, { compress: false }));
  const xls = decodeText(Buffer.from('d0cf11e0a1b11ae1'.padEnd(1024, '0'), 'hex'));
  for (const [text, file] of [
    [xlsx, 'a.xlsx'],
    [xlsx, 'a.csv'],
    [xls, 'a.xls'],
  ]) {
    expect(() => parsed(text, file)).toThrow(`${file} is a workbook`);
  }
});
