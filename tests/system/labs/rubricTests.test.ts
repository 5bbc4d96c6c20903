import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseRubric } from '../../../src/course/rubric/parseRubric';
import { criteriaOf } from '../../../src/course/rubric/rubric';
import { referee, scratchFolder } from '../../support/command';
import { CLASSES, DIE, edited, filesOf, open, PLAYER, resultOf, writeFolder, type Files } from '../javaGrading/grader';

const RESET = 'Player p = new Player("A"); p.setScore(5); p.resetScore(); return p.getScore();';
const adding = (member: string) => PLAYER.replace(/}\s*$/, () => `${member}\n}`);
const RIGHT = adding('void resetScore() { score = 0; }');
const withoutImports = (text: string) => text.replace(/^import .*/gm, '');
const nested = (modifiers: string) => ({
  'Main.java': `import java.util.*; public class Main { ${withoutImports(DIE + RIGHT).replaceAll('public class', `${modifiers} class`)} }`,
});

let grader: Awaited<ReturnType<typeof open>>;
beforeAll(async () => void (grader = await open({ timeoutSeconds: 1 })));
afterAll(() => grader.close());

async function run(files: Files, ...cases: [body: string, expect: any, ...unknown[]][]) {
  const tests = cases.map(([body, expect], index) => ({ requirement: `Test ${index}`, body, expect }));
  return (await grader.grade(filesOf(files), { tests })).results.slice(-tests.length);
}

test.each<[string, Files, string, string]>([
  ['in the default package', { ...CLASSES, 'Player.java': RIGHT }, 'pass', 'passes'],
  [
    'in two packages',
    { 'a/Die.java': `package a; ${DIE}`, 'b/Player.java': `package spel.tärning; import a.Die; ${RIGHT}` },
    'pass',
    'passes',
  ],
  ['that are nested', nested('static'), 'pass', 'passes'],
  ['that are nested and private', nested('private static'), 'invalid', 'cannot get at your code'],
  [
    'under other names, beside an old copy',
    {
      'Dice.java': DIE.replace(/\bDie\b/g, 'Dice'),
      'Player.java': RIGHT.replace(/\bDie\b/g, 'Dice'),
      'old/Player.java': PLAYER.replace(/\bDie\b/g, 'Dice'),
    },
    'pass',
    'passes',
  ],
  ['that lack the method', CLASSES, 'fail', 'uses resetScore(), which Player does not have'],
  ['that lack the class', { 'Die.java': DIE }, 'fail', 'uses a class Player, and there is none'],
  [
    'that do not compile',
    { ...CLASSES, 'Player.java': edited(RIGHT, 'score = 0; }', 'scor = 0; }') },
    'invalid',
    'Player does not compile',
  ],
])('a test on classes %s', async (_, files, verdict, message) => {
  const [result] = await run(files, [`${RESET.replace('p.setScore', 'Die die = new Die(6); p.setScore')} // Die`, '0']);
  expect(result).toMatchObject({ verdict, message: expect.stringContaining(message) });
});

test('what a test returns is compared as what it is', async () => {
  const sides = 'new Die(6).getSides()';
  const cases: [string, any, string, string?][] = [
    [`return ${sides} / 4.0;`, '1,5', 'pass'],
    [`return ${sides} * -0.1f;`, '-0.6', 'pass'],
    [`return ${sides} + 2_000_000_000L;`, '2000000007', 'fail'],
    [`return ${sides} == 6;`, 'true', 'pass'],
    ['return new Player("Die 007").getName();', 'Die 007', 'pass'],
    ['return new Player("007").getName();', '7', 'fail', 'should give "7", but with your code it gives "007"'],
    [`return List.of(new int[] { ${sides} }, 'x');`, [['6'], 'x'], 'pass'],
    [`return List.of(${sides}, 1);`, ['6'], 'fail', 'should give [6], but with your code it gives [6,1]'],
    ['new Die(6); return null;', '0', 'fail', 'gives null'],
    ['return new Player("A").getDieValue() / 0;', '0', 'fail', 'ends with java.lang.'],
    ['return new Player("A").score;', '0', 'fail', 'score has private access'],
    [`while (${sides} == 6); return 0;`, '0', 'invalid', 'endless loop'],
  ];
  expect(await run(CLASSES, ...cases)).toMatchObject(
    cases.map(([, , verdict, message = '']) => ({ verdict, message: expect.stringContaining(message) })),
  );
});

test("a fault that shows only with a student's classes is not the student's", async () => {
  const [result] = await run(CLASSES, ['if (new Die(6).getSides() > 0) return 1;', '1']);
  expect(result).toMatchObject({ verdict: 'invalid', graderFault: true });
});

test.each([
  [RESET, undefined],
  [
    'Turtle.Color c = Board.FIRST; List<Card> all = List.of(); all.forEach((Card x) -> new Deck(x)); return c;',
    undefined,
  ],
  ['Player p = new Player("A");\nreturn q.getScore();', /^is not Java: cannot find symbol .* q .*, in: return q/],
  ['return new Player("A").getName() + "a".lenght();', /lenght/],
  ['new Die(6).roll(); // return', /^returns nothing/],
  ['return 1;', /^uses none/],
])('the test %j is checked before any hand-in', async (body, fault) => {
  expect(await grader.faultInTest(body)).toEqual(fault && expect.stringMatching(fault));
});

test('the command names the line of a test that is not Java, and hides a sound one under "hints: no"', () => {
  const file = path.join(scratchFolder(), 'rubric.yaml');
  const grade = (body: string) => {
    writeFileSync(file, `lab: dice\nhints: no\nrequirements:\n  Reset:\n    test: '${body}'\n    expect: 0\n`);
    return referee(['grade', writeFolder('anna', CLASSES), '--rubric', file]);
  };
  expect(grade(RESET.replace('(5);', '(5)'))).toMatchObject({
    stdout: '',
    stderr: expect.stringContaining(`rubric.yaml, line 5: the test of "Reset" is not Java: ';' expected`),
  });
  const { status, stdout } = grade(RESET);
  expect([status, stdout.includes('uses resetScore()'), stdout.includes('setScore(5)')]).toEqual([1, true, false]);
});

test.each([
  ['{ dice: asked, rounds: 5 }', 'in.nextInt()', 5],
  ['{ dice: 10, rounds: 20 }', '10', 20],
])('a game of sums meets the rules %s, and not those of the handout', async (rules, dice, rounds) => {
  const game = `public class Main { public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println("Name?"); Player player = new Player(in.next());
    System.out.println("Sides?"); Die die = new Die(in.nextInt());
    int dice = ${dice};
    for (int round = 0; round < ${rounds}; round++) {
      System.out.println("Guess?"); int guess = in.nextInt(), sum = 0;
      for (int i = 0; i < dice; i++) { die.roll(); sum += die.getValue(); }
      if (guess == sum) player.increaseScore();
    }
    System.out.println("Score: " + player.getScore());
  } }`;
  const verdictBy = async (rubric: string) => {
    const criteria = criteriaOf(parseRubric(rubric, 'rubric.yaml', 'dice'));
    return resultOf(await grader.grade(filesOf({ ...CLASSES, 'Main.java': game }), criteria), 'DiceGame: game');
  };
  expect(await verdictBy(`rules: { diceGame: ${rules} }`)).toMatchObject({ verdict: 'pass' });
  expect(await verdictBy('lab: dice')).toMatchObject({ verdict: 'fail' });
});
