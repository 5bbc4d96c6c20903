import { noteKindsOf } from '../../grader/labs/labs';
import type { LabName } from '../../grader/settings';
import { languageOfFiles } from '../codePages';
import { defaultRubric } from './rubric';

const RULES = `
# The games as you set them, if not as in the handout. Each is a number, or asked if the program must ask for it.
# With several dice, the player guesses their sum.
# rules:
#   pig: { goal: 100 }
#   diceGame: { dice: 1, rounds: asked }
`;

const TESTS: Record<LabName, string[]> = {
  dice: [
    '"Player: resetScore":',
    '  points: 1',
    `  test: 'Player p = new Player("A"); p.setScore(5); p.resetScore(); return p.getScore();'`,
    '  expect: 0',
  ],
  turtles: [
    '"Game: getFieldCount":',
    '  points: 1',
    `  test: 'return new Game(List.of("Ala", "Olek")).getFieldCount();'`,
    '  expect: 8',
  ],
};

/** The default rubric as a file to edit. */
export function rubricText(lab: LabName): string {
  const { requirements } = defaultRubric(lab);
  const width = Math.max(...requirements.map(({ name }) => name.length)) + '"":'.length;
  const requirementLines = requirements.map(
    ({ name, points, counts }) => `  ${`"${name}":`.padEnd(width)} { points: ${points}, counts: ${counts} }`,
  );
  const noteLines = noteKindsOf(lab).flatMap(({ code, description }) => [`  # ${description}`, `  ${code}: 0`]);
  return `# Change what differs in your course. What you delete keeps the value that it has here.
lab: ${lab}

# The course's language: en, sv or pl. Files that are not Unicode are read in its code page,
# which is Windows-1250 for pl and Windows-1252 for the others. Without it, they are read in the handout's.
# language: ${languageOfFiles({ lab })}

# no leaves out the advice that gives the answer away, and the text of your own tests.
# hints: no
${lab === 'dice' ? RULES : ''}
# points, pass/fail, or a scale of your own. Each step takes points, a share or all, and the second passes:
#   { U: 0, G: all, VG: 13 }  or  { 2: 0, 3: 50%, 4: 70%, 5: 90% }
marks: points

# For pass/fail: the course's own words, spelt as on the scale in Moodle.
pass: pass
fail: fail
# For pass/fail: all (each required requirement in full), or points such as 8, or a share such as 80%.
passAt: all

# required  Full marks are the sum of these.
# extra     Adds its points if it is met, and never lowers a mark.
# waived    Does not count.
requirements:
${requirementLines.join('\n')}
  # Add your own. A test is the body of a Java method, and expect is a number, a text, true, false or a list.
  # ${TESTS[lab].join('\n  # ')}
  # What you judge by hand holds the mark until you have decided it.
  # "Readable code": { points: 2, byHand: yes }

# Whether the points of extras may lift a mark above full marks: yes or no.
aboveMaximum: no

# When a required check could not run, as with code that does not compile:
# hold leaves the mark blank until you have looked, and zero gives that requirement no points.
unchecked: hold

# What a note costs: 0, or points (taken once, from the requirement that has the note),
# or fail (the requirement is not met).
notes:
${noteLines.map((line) => `${line}\n`).join('')}`;
}
