import { listFolder } from '../../../src/course/archives/folder';
import { unpack } from '../../../src/course/archives/unpack';
import type { WordedHandIn } from '../../../src/grader/grader';
import { packageFile } from '../../../src/support/packageFiles';
import { handInFiles } from '../../fixtures/handins/handin';
import { CORRECT_TURTLES } from '../../fixtures/handins/turtles';
import { CLASSES, DIE, DIE_THAT_SHOWS_ZERO, doing, edited, gradeAll, lostBy, PLAYER, resultOf } from './grader';
import { jdkHome } from './machine';

const asMember = (text: string) => text.replace(/^import .*/gm, '').replace('public class', 'class');
const ANNOTATION = '@SuppressWarnings({"unchecked", "rawtypes"})\n';
const COMPACT = `${asMember(DIE)}${asMember(PLAYER)}
void main() {
    int rounds = Integer.parseInt(IO.readln("Rounds? "));
    int sides = Integer.parseInt(IO.readln("Sides? "));
    Player player = new Player(IO.readln("Name? "));
    player.addDie(sides);
    for (int round = 0; round < rounds; round++) {
        int guess = Integer.parseInt(IO.readln("Guess? "));
        player.rollDice();
        if (guess == player.getDieValue()) player.increaseScore();
    }
    IO.println(player.getName() + " scored " + player.getScore());
}`;

const FOR_ANY_JDK = {
  turtles: handInFiles(CORRECT_TURTLES[0]),
  annotated: { ...CLASSES, 'Player.java': edited(PLAYER, 'public class', `${ANNOTATION}public class`) },
  pauses: {
    ...CLASSES,
    'Die.java': `import static java.lang.Thread.sleep;
      ${edited(DIE, 'value = random', 'try { sleep(500); } catch (InterruptedException e) {} value = random')}`,
  },
  showsZero: {
    ...CLASSES,
    'Die.java': edited(DIE_THAT_SHOWS_ZERO, 'public void roll', `${ANNOTATION}public void roll`),
  },
  loops: doing('while (true) {}'),
};
const FOR_LATER_JDKS = {
  compact: { 'Main.java': COMPACT },
  getFirst: {
    ...CLASSES,
    'Player.java': edited(PLAYER, 'int sum = 0;', 'int sum = dice.isEmpty() ? 0 : 0 * dice.getFirst().getValue();'),
  },
};

const on: Record<number, Record<string, WordedHandIn>> = {};

beforeAll(async () => {
  const example = [...(await unpack(listFolder(packageFile('examples', 'handins', 'alva')))).files];
  for (const version of [17, 25] as const) {
    const env = { JAVA_HOME: jdkHome(version) };
    on[version] = await gradeAll({ example, ...FOR_ANY_JDK, ...FOR_LATER_JDKS }, { timeoutSeconds: 1 }, env);
  }
}, 300_000);

const problemsOf = ({ results }: WordedHandIn) =>
  results.filter(({ verdict }) => ['fail', 'invalid'].includes(verdict));

describe.each([17, 25])('on JDK %i', (version) => {
  test('correct solutions to both labs pass', () => {
    expect([on[version].example.lab, on[version].turtles.lab]).toEqual(['dice', 'turtles']);
    expect([...problemsOf(on[version].example), ...problemsOf(on[version].turtles)]).toEqual([]);
  });

  test('an annotation with braces and a statically imported sleep cost nothing', () => {
    expect([lostBy(on[version].annotated), lostBy(on[version].pauses)]).toEqual([[], []]);
  });

  test('a failure names the file and the line', () => {
    const place = { verdict: 'fail', file: 'Die.java', line: 14 };
    expect(resultOf(on[version].showsZero, 'Die: fair with six sides')).toMatchObject(place);
    expect(resultOf(on[version].loops)).toMatchObject({ verdict: 'invalid', file: 'Player.java', line: 18 });
  });
});

test('both JDKs give the same report', () => {
  for (const name of ['example', ...Object.keys(FOR_ANY_JDK)]) expect(on[25][name]).toEqual(on[17][name]);
});

test('a compact source file and the newer library pass on JDK 25', () => {
  expect([lostBy(on[25].compact), lostBy(on[25].getFirst)]).toEqual([[], []]);
  expect(problemsOf(on[25].compact)).toEqual([]);
  expect([...on[25].compact.doubts, ...on[25].getFirst.doubts]).toEqual([]);
});

test("on JDK 17 they are blamed on the grader's JDK", () => {
  expect(on[17].compact.doubts).toEqual([expect.stringMatching(/Main.java .* Java 25, but the grader has JDK 17/)]);
  expect(on[17].getFirst.doubts).toEqual([expect.stringMatching(/Player.java .* Java 21, but the grader has JDK 17/)]);
});
