import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import iconv from 'iconv-lite';
import { castRoles } from '../../src/handins/candidates';
import { compilationOf } from '../../src/handins/sources/compilation';
import { decodeSource } from '../../src/handins/sources/decodeSource';
import { outline } from '../../src/handins/sources/outline';
import { readHandIn } from '../../src/handins/sources/readHandIn';
import { scratchFolder } from '../support/command';

const typesOf = (files: Record<string, string>) => Object.entries(files).flatMap(([file, text]) => outline(file, text));

describe('decoding', () => {
  test.each([
    ['utf-8', 'int poäng; // żółw på väg'],
    ['utf-16le', 'int poäng; // żółw'],
    ['utf-16be', 'int poäng; // żółw'],
  ])('reads %s with and without a byte-order mark', (encoding, text) => {
    for (const addBOM of [true, false]) expect(decodeSource(iconv.encode(text, encoding, { addBOM }))).toBe(text);
  });

  test.each([
    ['windows-1252', 'int slåTärning, höjd;'],
    ['windows-1250', 'int żółw, ręka, pięć;'],
  ])('tells %s by its letters', (encoding, text) => {
    expect(decodeSource(iconv.encode(text, encoding))).toBe(text);
  });

  test('gives every kind of line ending as a line feed', () => {
    expect(decodeSource(Buffer.from('a\r\nb\rc\n'))).toBe('a\nb\nc\n');
  });
});

describe('the outline of a file', () => {
  test('has its types with their packages, nested ones too', () => {
    const types = outline(
      'A.java',
      'package a . b; import x.Y; class A { enum B { C } record D(int e) {} } interface F {}',
    );
    expect(types.map(({ binaryName, concrete }) => [binaryName, concrete])).toEqual([
      ['a.b.A', true],
      ['a.b.A$B', true],
      ['a.b.A$D', true],
      ['a.b.F', false],
    ]);
  });

  test('is not misled by comments and literals', () => {
    const text = `// class B {
      class A { String s = "class C { \\" //"; char c = '{', q = '\\'', d = '"'; /* } */ String t = """
        } class D {""";
        @SuppressWarnings("x") void roll() { Object o = A.class; } }`;
    expect(outline('A.java', text).map(({ simpleName, methods }) => [simpleName, [...methods]])).toEqual([
      ['A', ['roll']],
    ]);
  });

  test('has the types of a file that is cut short', () => {
    expect(outline('Die.java', 'class Die { void roll() { int x = "')[0].methods).toContain('roll');
  });
});

describe('what is compiled', () => {
  test('is the entry and what it may need, each type on its own lines of the file', () => {
    const types = typesOf({ 'Main.java': 'class Die {}\nclass Player { Die die; }\nclass Main { broken }' });
    expect(
      compilationOf(types[1], types).map(({ className, text }) => [className, text.replace(/ {2,}/g, '')]),
    ).toEqual([
      ['Player', '\nclass Player { Die die; }'],
      ['Die', 'class Die {}'],
    ]);
  });

  test('takes the nearer of two classes with one name', () => {
    const types = typesOf({
      'Die.java': 'class Die {}',
      'pig/Die.java': 'class Die {}',
      'pig/Pig.java': 'class Pig { Die d; }',
    });
    expect(compilationOf(types[2], types).map(({ file }) => file)).toEqual(['pig/Pig.java', 'pig/Die.java']);
  });

  test('leaves out unused imports and pauses, but not the same words in a string', () => {
    const text =
      'import gone.Book; import gone.*; import java.util.*; class A { { Thread.sleep(9); f("Thread.sleep"); } }';
    const types = outline('A.java', text);
    expect(compilationOf(types[0], types)[0].text.trim()).toBe(
      'import java.util.*; class A { { referee.harness.chance.Pauses.sleep(9); f("Thread.sleep"); } }',
    );
  });
});

describe('casting', () => {
  const player = 'class Player { void rollDice() {} void addDie() {} }';
  const die = 'class Die { void roll() {} }';
  const types = typesOf({
    'a-pig/Player.java': player,
    'a-pig/Die.java': die,
    'lab/Player.java': player,
    'lab/Die.java': die,
  });
  const filesOf = (choices: string[]) =>
    Object.values(castRoles(types, choices).cast).flatMap((type) => type?.unit.source.file ?? []);

  test("prefers the basic lab's Player, and the Die beside it", () => {
    expect(filesOf([])).toEqual(['lab/Player.java', 'lab/Die.java']);
    expect(castRoles(types, []).notes.die).toContain('took Die in lab/Die.java, not Die in a-pig/Die.java');
  });

  test.each(['a-pig', './a-pig/', 'a-pig\\Player.java'])('follows the choice %s', (choice) => {
    expect(filesOf([choice])).toEqual(['a-pig/Player.java', 'a-pig/Die.java']);
  });

  test("does not take Pig's takeTurn for the multiplayer game", () => {
    const pig = typesOf({ 'PigGame.java': 'class PigGame { void takeTurn() {} void getWinners() {} }' });
    expect(castRoles(pig, []).cast.multiplayer).toBeUndefined();
  });
});

describe('reading a folder', () => {
  test("passes over editors' copies, links, and empty and huge files", () => {
    const folder = scratchFolder();
    mkdirSync(path.join(folder, '.history'));
    writeFileSync(path.join(folder, '.history', 'Old.java'), 'class Old {}');
    writeFileSync(path.join(folder, 'Die.java'), 'class Die {}');
    writeFileSync(path.join(folder, 'Empty.java'), '');
    writeFileSync(path.join(folder, 'Huge.java'), 'class Huge {}'.padEnd(2 ** 21));
    symlinkSync(folder, path.join(folder, 'loop'), 'junction');
    const { types, notes } = readHandIn(folder);
    expect(types.map((type) => type.simpleName)).toEqual(['Die']);
    expect(notes).toEqual([
      'Empty.java declares no class.',
      'Huge.java was not read: it is larger than 1 MB.',
      'loop was not read: it is a link.',
    ]);
  });
});
