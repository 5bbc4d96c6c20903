import fc from 'fast-check';
import iconv from 'iconv-lite';
import { decodeText } from '../../src/support/text';

const GETTER = '  public int getScore() {\n    return score;\n  }\n';
const inAClass = (line: string) => `public class Player {\n  ${line}\n${GETTER.repeat(20)}}\n`;

const SWEDISH = ['int slåTärning, höjd;', '// m³', '// på', 'String s = "Hur många sidor?";', 'Öberg, Åsa;12'];
const POLISH = ['int żółw, ręka, pięć;', '// Łukasz', 'String s = "Wygrał gracz";', 'Uczestnik71;Łukasz Wąs;'];

test.each([
  ...SWEDISH.map((line) => ['windows-1252', line, 'sv'] as const),
  ...POLISH.map((line) => ['windows-1250', line, 'pl'] as const),
])('reads %s with %s, alone and in a class', (encoding, line, language) => {
  for (const text of [line, inAClass(line)]) expect(decodeText(iconv.encode(text, encoding), language)).toBe(text);
});

test.each([
  ['sv', 'windows-1252', ['Åsa', 'Håkan', 'Måns', 'Rosén', 'Sjöberg', 'Søren', 'Bo', 'Müller', 'Irène']],
  ['pl', 'windows-1250', ['Łukasz', 'Michał', 'Wąs', 'Wójcik', 'Źrebiec', 'Żółć', 'Jan', 'Śliwa', 'Mroziński']],
] as const)('reads any roster in %s as it was written', (language, encoding, names) => {
  const rosters = fc.array(fc.constantFrom(...names), { maxLength: 10 }).map((roster) => roster.join(';1\n'));
  fc.assert(
    fc.property(rosters, (text) => decodeText(iconv.encode(text, encoding), language) === text),
    { seed: 1, numRuns: 200 },
  );
});

test.each(['utf-8', 'utf-16le', 'utf-16be'])('reads %s with and without a byte-order mark', (encoding) => {
  for (const text of [...SWEDISH, ...POLISH, '// 🐢', 'String red = "\x1b[31m";'].map(inAClass)) {
    for (const addBOM of [true, false]) expect(decodeText(iconv.encode(text, encoding, { addBOM }))).toBe(text);
  }
});

test('reads any printable UTF-8 as it was written', () => {
  const printable = fc.string({ unit: 'grapheme' }).map(inAClass);
  fc.assert(
    fc.property(printable, (text) => decodeText(Buffer.from(text)) === text),
    { seed: 1, numRuns: 300 },
  );
});

test('reads a letter that comes late in a long line', () => {
  const text = `${'{"pot": 1}, '.repeat(100_000)}"Åsa"`;
  expect(decodeText(Buffer.from(text)) === text).toBe(true);
});

test('gives line feeds and no byte-order marks, also where files were joined', () => {
  expect(decodeText(Buffer.from('\uFEFFa\r\n\uFEFFb\rc\n'))).toBe('a\nb\nc\n');
  expect(decodeText(Buffer.alloc(0))).toBe('');
});
