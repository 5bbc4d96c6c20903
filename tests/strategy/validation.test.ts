import fc from 'fast-check';
import { range } from '../../src/rules/lists';
import { holdTableOf } from '../../src/strategy/pig/strategies';
import { strategyProblem } from '../../src/strategy/pig/validation';
import { encodeTable } from './plainPig';

const table = encodeTable((_mine, _theirs, pot) => pot >= 20);
const rows = (count = 100): unknown[][] => range(count).map(() => range(100));

test.each([{ holdAt: 20 }, { name: '🐷'.repeat(100), builtIn: 'keepPace' }, { thresholds: rows() }, { table }])(
  'valid strategy %# is accepted',
  (strategy) => expect(strategyProblem(strategy, 'strategy')).toBeUndefined(),
);

test('line breaks and missing padding do not change a table', () => {
  for (const written of [table.replace(/.{76}/g, '$&\r\n'), table.replace('=', '')]) {
    expect(strategyProblem({ table: written }, '')).toBeUndefined();
    expect(Buffer.from(holdTableOf({ table: written })).toString('base64')).toBe(table);
  }
});

test.each<[string, string, unknown]>([
  ['s', 'must be an object such as {"holdAt": 20}, but it is null', null],
  ['s', 'but it is a list of 0', []],
  ['s', 'but it has none', { name: 'Åsa' }],
  ['s', 'but it has holdAt and builtIn', { holdAt: 20, builtIn: 'optimal' }],
  ['s', 'unknown field "holdat"', { holdat: 20 }],
  ['s', 'unknown field "__proto__"', JSON.parse('{"__proto__": {"holdAt": 1}}')],
  ['s.name', '1 to 100 characters', { name: '', holdAt: 20 }],
  ['s.name', 'a text of 101 characters', { name: 'x'.repeat(101), holdAt: 20 }],
  ['s.name', 'control characters', { name: 'a\nb', holdAt: 20 }],
  ['s.name', 'valid Unicode', { name: '\ud800', holdAt: 20 }],
  ['s.builtIn', '"optimal" or "keepPace", but it is a list of 1', { builtIn: ['optimal'] }],
  ['s.holdAt', 'but it is "20"', { holdAt: '20' }],
  ['s.holdAt', 'but it is -1', { holdAt: -1 }],
  ['s.holdAt', 'but it is Infinity', JSON.parse('{"holdAt": 1e999}')],
  ['s.thresholds', 'but it is a list of 99', { thresholds: rows(99) }],
  ['s.thresholds[7]', 'but it is a list of 1', { thresholds: rows().with(7, [20]) }],
  ['s.thresholds[7][3]', 'but it is 20.5', { thresholds: rows().with(7, range(100).with(3, 20.5)) }],
  ['s.table', 'but it holds 63123 bytes', { table: table.slice(0, -4) }],
  ['s.table', 'character 2 is "\'"', { table: `b'${table}'` }],
  ['s.table', 'in the wrong place', { table: `=${table}` }],
  ['s.table', 'a text of 252504 characters', { table: table.repeat(3) }],
])('%s: %s', (path, cause, strategy) => {
  expect(strategyProblem(strategy, 's')).toEqual({ path, message: expect.stringContaining(cause) });
});

test('any JSON gets a short answer', () => {
  const field = fc.constantFrom('name', 'builtIn', 'holdAt', 'thresholds', 'table', 'toString');
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), fc.dictionary(field, fc.jsonValue(), { maxKeys: 2 })), (value) => {
      expect(strategyProblem(value, 's')?.message.length ?? 0).toBeLessThan(500);
    }),
    { seed: 1, numRuns: 2000 },
  );
  const deep = JSON.parse(`{"holdAt": ${'['.repeat(100_000)}${']'.repeat(100_000)}}`);
  expect(strategyProblem(deep, '')?.message).toBe('holdAt must be a whole number of 0 or more, but it is a list of 1.');
});
