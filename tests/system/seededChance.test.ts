import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { shuffled } from '../../src/rules/chance/chance';
import { JavaRandom } from '../../src/rules/chance/javaRandom';
import { range } from '../../src/rules/lists';
import { scratchFolder } from '../support/command';

const SEEDS = [0, 1, -1, 105, 2 ** 48, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER];
const BOUNDS = [2, 3, 6, 8, 100, 2 ** 19, 1_000_000, 2 ** 30 + 1];

test('seeded chance is that of a real JDK', () => {
  const source = path.join(scratchFolder(), 'Draws.java');
  writeFileSync(
    source,
    `import java.util.*;
    class Draws {
      public static void main(String[] seeds) {
        for (String seed : seeds) {
          Random random = new Random(Long.parseLong(seed));
          List<Integer> draws = new ArrayList<>();
          for (int bound : new int[] {${BOUNDS}}) for (int i = 0; i < 500; i++) draws.add(random.nextInt(bound));
          Collections.shuffle(draws, random);
          System.out.println(draws);
        }
      }
    }`,
  );
  const printed = execFileSync('java', [source, ...SEEDS.map(String)], { encoding: 'utf8' });
  const ours = SEEDS.map((seed) => {
    const random = JavaRandom.fromSeed(seed);
    return shuffled(
      BOUNDS.flatMap((bound) => range(500).map(() => random.nextInt(bound))),
      random,
    );
  });
  expect(
    printed
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual(ours);
});
