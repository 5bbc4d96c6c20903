import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { tokenLines } from '../../src/support/javaTokens';
import { reportPage } from '../../src/output/html/reportPage';
import { matchingPassages } from '../../src/course/similarity/passages';
import { similarPairs } from '../../src/course/similarity/similarPairs';
import { packageFile } from '../../src/support/packageFiles';
import { classOf, disguised, inventedSource, solution, student } from '../output/sampleClass';

const INDEPENDENT = ['dice-plain', 'dice-one-file', 'dice-nested', 'turtles-plain', 'turtles-records'].map(solution);
const [PLAIN] = INDEPENDENT;

const pairsOf = (works) =>
  similarPairs(
    works.map((sources) => ({ sources })),
    [],
  );
const listed = (works) => pairsOf(works).map(({ students }) => students);
const others = (count) => Array.from({ length: count }, (_, seed) => [inventedSource(seed, 40)]);

describe('similar hand-ins', () => {
  it('lists none of the independent solutions', () => {
    expect(listed([...INDEPENDENT, solution('dice-swedish'), []])).toEqual([]);
  });

  it.each(INDEPENDENT.map((_, position) => position))('finds a renamed and reformatted copy of solution %i', (of) => {
    expect(pairsOf([...INDEPENDENT, disguised(INDEPENDENT[of])])).toEqual([{ students: [of, 5], shares: [1, 1] }]);
  });

  it('finds a copy to which work was added, and ranks it below a whole one', () => {
    const pairs = pairsOf([PLAIN, [...disguised(PLAIN), inventedSource(1)], INDEPENDENT[3], disguised(INDEPENDENT[3])]);
    expect(pairs.map(({ students }) => students)).toEqual([
      [2, 3],
      [0, 1],
    ]);
    expect(pairs[1].shares[0]).toBe(1);
    expect(pairs[1].shares[1]).toBeLessThan(0.5);
  });

  it('finds every one of seven who share a solution in a class of thirty', () => {
    const ring = Array.from({ length: 7 }, (_, index) => disguised(PLAIN, `${index}`));
    expect(new Set(listed([...ring, ...others(23)]).flat())).toEqual(new Set([0, 1, 2, 3, 4, 5, 6]));
  });

  it('disregards what much of the class shares, and still finds a copy among them', () => {
    const works = others(12).map((own) => [inventedSource(99, 300), ...own]);
    expect(listed(works.slice(0, 2))).toEqual([[0, 1]]);
    expect(listed([...works, disguised(works[4])])).toEqual([[4, 12]]);
  });

  it('does not list two who have only the same Die', () => {
    const die = PLAIN.filter(({ path }) => path === 'Die.java');
    expect(die).toHaveLength(1);
    expect(listed([die, die, ...others(5)])).toEqual([]);
  });

  it('does not pair the members of one group', () => {
    const pairs = similarPairs(
      ['A', 'A', 'B'].map((group) => ({ group, sources: PLAIN })),
      [],
    );
    expect(pairs.map(({ students }) => students)).toEqual([
      [0, 2],
      [1, 2],
    ]);
  });

  it('lists a number of pairs that grows in step with the class', () => {
    expect(listed([...Array(40).fill([inventedSource(999)]), ...others(100)]).length).toBe(1 + 2 + 37 * 3);
  });

  it.each(['client/Referee.java', 'examples/TurtleWindow.java'])('disregards our %s in the report', (path) => {
    const client = { path, text: readFileSync(packageFile('java', path), 'utf8') };
    const works = others(2).map((own) => [client, ...own]);
    expect(listed(works)).toEqual([[0, 1]]);
    const page = reportPage(classOf(works.map((sources, index) => student(`${index}`, {}, { sources }))));
    expect(page).toContain('"pairs":[]');
  });
});

describe('matching passages', () => {
  it('gives the lines on both sides, across a small edit', () => {
    const original = inventedSource(1, 60);
    const lines = original.text.split('\n');
    const edited = ['import a.B;', '', ...lines.slice(0, 30), 'while (true) break;', ...lines.slice(30)];
    const copy = { path: 'Mine.java', text: edited.join('\n') };
    expect(matchingPassages([original], [...PLAIN, copy])).toMatchObject([
      [
        { file: original, from: 1, to: 61 },
        { file: copy, from: 3, to: 64 },
      ],
    ]);
  });
});

describe('tokens', () => {
  it('keep every character of any text on its own line', () => {
    const pieces = fc.constantFrom('"', '"""', "'", '/*', '*/', '//', '\n', '\\', 'int ', '@A', '1.5', 'å', '{', ' ');
    const property = fc.property(fc.array(pieces, { maxLength: 40 }), (parts) => {
      const text = parts.join('');
      const lines = tokenLines(text).map((tokens) => tokens.map((token) => token.text).join(''));
      expect(lines).toEqual(text.trimEnd().split('\n'));
    });
    fc.assert(property, { seed: 13, numRuns: 300 });
  });
});
