import { checkDie } from '../../src/traces/checkDie';
import { JavaRandom } from '../../src/rules/chance/javaRandom';

const random = JavaRandom.fromSeed(2024);
const rolls = (count: number, roll: () => number) => Array.from({ length: count }, roll);

/** `count` of face 1, with the rest spread evenly over the other five. */
const withOnes = (count: number, total: number) =>
  rolls(total, () => 0).map((_, at) => (at < count ? 1 : 2 + (at % 5)));

/** The exact probability that a face comes up a number of times for which `counts` is true. */
function binomial(total: number, share: number, counts: (count: number, probability: number) => boolean) {
  let logarithm = total * Math.log(1 - share);
  let sum = 0;
  for (let count = 0; count <= total; count++) {
    if (counts(count, Math.exp(logarithm))) sum += Math.exp(logarithm);
    logarithm += Math.log(((total - count) * share) / ((count + 1) * (1 - share)));
  }
  return sum;
}

test.each([100, 600, 6000])(
  'in %i rolls, some face of a fair die is blamed less than 9 times in 10 million',
  (total) => {
    // The far tails are counted as blamed without asking.
    const blamed = (count: number, probability: number) =>
      probability < 1e-12 || checkDie(6, withOnes(count, total)).verdict === 'fail';
    expect(6 * binomial(total, 1 / 6, blamed)).toBeLessThan(9e-7);
  },
);

test('a doubled face is caught and named at least 99.9% of the time in 6,000 rolls', () => {
  const named = (count: number) =>
    count > 1570 && count < 1860 && checkDie(6, withOnes(count, 6000)).message.startsWith('Face 1 comes up too often');
  expect(binomial(6000, 2 / 7, named)).toBeGreaterThan(0.999);
});

test.each([2, 6, 20, 100])('fair dice of %i sides pass', (sides) => {
  const verdicts = rolls(50, () => 0).map(
    () =>
      checkDie(
        sides,
        rolls(6000, () => random.nextInt(sides) + 1),
      ).verdict,
  );
  expect(new Set(verdicts)).toEqual(new Set(['pass']));
});

test.each<[string, number, () => number, RegExp]>([
  ['shows 0', 6, () => random.nextInt(6), /^Roll \d+ is 0, .* add 1/],
  ['shows 7', 6, () => random.nextInt(7) + 1, /^Roll \d+ is 7/],
  ['never shows its top face', 6, () => random.nextInt(5) + 1, /^Face 6 never came up/],
  ['has six sides whatever it is told', 20, () => random.nextInt(6) + 1, /^Face 20 never came up/],
  ['always shows 1', 2, () => 1, /^Face 2 never came up/],
  ['shows 1 twice as often', 6, () => Math.max(1, random.nextInt(7)), /^Face 1 comes up too often/],
  ['shows 13 twice as often', 20, () => random.nextInt(21) || 13, /^Face 13 comes up too often/],
  [
    'rounds instead of flooring',
    6,
    () => Math.round(random.nextInt(5000) / 1000) + 1,
    /^Face [16] comes up too rarely/,
  ],
  ['leans low', 10_000, () => (random.nextInt(15_000) % 10_000) + 1, /^Faces 1 to 5000 come up too often/],
])('a die that %s fails', (_, sides, roll, message) => {
  expect(checkDie(sides, rolls(6000, roll))).toEqual({ verdict: 'fail', message: expect.stringMatching(message) });
});

test.each<[number, number[], string]>([
  [6, [], 'Too few rolls'],
  [6, [1, 2, 3, 4, 5, 6], 'Send at least 91'],
  [6, [1.5], 'not a whole number'],
  [1, [1], '2 to 1,000,000 sides'],
])('%i sides and %j cannot be judged', (sides, given, words) => {
  expect(checkDie(sides, given)).toEqual({ verdict: 'invalid', message: expect.stringContaining(words) });
});
