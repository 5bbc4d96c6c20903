import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { MarkedClass, MarkedResult, MarkedStudent, SourceFile } from '../../src/course/markedClass';

export const REQUIREMENTS = [
  { name: 'Die: roll', counts: 'required', points: 1 },
  { name: 'Player: score', counts: 'required', points: 1 },
  { name: 'DiceGame: game', counts: 'required', points: 2 },
  { name: 'PigGame: game', counts: 'extra', points: 1 },
] as const;

type Faults = Partial<Record<(typeof REQUIREMENTS)[number]['name'], Partial<MarkedResult>>>;

/** A student who passes all but `faults`, each of which is a failure unless it says otherwise. */
export function student(name: string, faults: Faults = {}, rest: Partial<MarkedStudent> = {}): MarkedStudent {
  const results = REQUIREMENTS.map((requirement): MarkedResult => {
    const fault = faults[requirement.name];
    const verdict = fault ? (fault.verdict ?? 'fail') : 'pass';
    const outcome = fault?.outcome ?? verdict;
    const earned = outcome === 'pass' ? requirement.points : 0;
    return { ...requirement, verdict, outcome, earned, message: 'As the handout says.', deductions: [], ...fault };
  });
  const points = results.reduce((sum, { counts, earned }) => sum + (counts === 'required' ? earned : 0), 0);
  const mark = { status: 'marked', points, maxPoints: 4, text: `${points} / 4` } as const;
  return { id: `id-${name}`, name, late: false, sources: [], notes: [], needsLook: [], results, mark, ...rest };
}

export function classOf(students: MarkedStudent[], rest: Partial<MarkedClass> = {}): MarkedClass {
  const empty = { nonSubmitters: [], warnings: [] };
  return { title: 'Labb 1', lab: 'dice', platform: 'Canvas', requirements: REQUIREMENTS, students, ...empty, ...rest };
}

/** The Java files of one of the model-written hand-ins. */
export function solution(name: string): SourceFile[] {
  const folder = path.join(__dirname, '..', 'fixtures', 'handins', name);
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.java'))
    .sort()
    .map((file) => ({ path: file, text: readFileSync(path.join(folder, file), 'utf8') }));
}

const KEPT_WORDS =
  /^(abstract|boolean|break|case|catch|char|class|continue|default|do|double|else|enum|extends|false|final|for|if|implements|import|instanceof|int|interface|long|new|null|package|private|public|record|return|static|super|switch|this|throws?|true|try|var|void|while|yield)$/;

/** What a student who copies does: other names, texts, comments and layout, and the files in another order. */
export function disguised(sources: readonly SourceFile[], suffix = 'Ö'): SourceFile[] {
  const disguise = (text: string) =>
    text
      .replace(/"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[^]*?\*\//g, (found) => (found.startsWith('"') ? '"…"' : ''))
      .replace(/[\p{L}_][\p{L}\d_]*/gu, (word) => (KEPT_WORDS.test(word) ? word : `my${word}${suffix}`))
      .replace(/\bprivate /g, '')
      .replace(/\s*\{\s*/g, '\r\n{ // mine\r\n\t');
  return sources.map((file) => ({ path: `copy/${file.path}`, text: disguise(file.text) })).reverse();
}

/** Java-like text of its own for each seed, about 30 characters a line. */
export function inventedSource(seed: number, lines = 100): SourceFile {
  let state = seed * 7919 + 1;
  const pick = (choices: readonly string[]) => choices[(state = (state * 48271) % 2147483647) % choices.length];
  const name = () => pick(['score', 'pot', 'sides', 'die.value()', '1', '6', '100']);
  const sum = () => `${name()} ${pick(['+', '-', '*', '%'])} ${name()}`;
  const line = () =>
    pick([`pot = ${sum()};`, `if (${name()} > ${name()}) return ${sum()};`, `System.out.println("Pot: " + ${sum()});`]);
  return { path: 'Game.java', text: `class Game {\n${Array.from({ length: lines }, () => `  ${line()}\n`).join('')}}` };
}

export const HOSTILE = `</script></title></style><!--<script>window.ran=1</script><img src=x onerror="window.ran=1">'&amp;$&`;

/** A student with markup in every text that a student, a platform or a teacher supplies. */
export function hostileStudent(): MarkedStudent {
  const override = { comment: `comment ${HOSTILE}` };
  const fault = {
    message: `message ${HOSTILE}`,
    note: `note ${HOSTILE}`,
    file: `${HOSTILE}.java`,
    line: 1,
    transcript: [{ kind: 'printed', text: `printed ${HOSTILE}` }] as const,
    deductions: [{ description: `deduction ${HOSTILE}`, points: 1 }],
    override,
  };
  const sources = [{ path: fault.file, text: `// source ${HOSTILE}\n${HOSTILE}` }];
  return student(HOSTILE, { 'Die: roll': fault }, { sources, group: HOSTILE, notes: [`remark ${HOSTILE}`] });
}
