import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { openGrader, worded, type Criteria, type WordedHandIn, type HandInFile } from '../../../src/grader/grader';
import type { GradeSettings } from '../../../src/grader/settings';
import { scratchFolder } from '../../support/command';

/** A hand-in's texts by their paths. */
export type Files = Record<string, string>;

export const sample = (file: string) =>
  readFileSync(path.join(__dirname, '../../fixtures/handins/dice-plain', `${file}.java`), 'utf8');

export function edited(text: string, from: string, to: string) {
  if (!text.includes(from)) throw new Error(`There is no "${from}" to replace.`);
  return text.replace(from, () => to);
}

export const DIE = sample('Die');
export const PLAYER = sample('Player');
export const DIE_THAT_SHOWS_ZERO = edited(DIE, 'nextInt(sides) + 1', 'nextInt(sides)');
export const CLASSES: Files = { 'Die.java': DIE, 'Player.java': PLAYER };

/** The statements run in increaseScore, which no other requirement needs. What they throw shows in its message. */
export const doing = (statements: string): Files => ({
  ...CLASSES,
  'Player.java': edited(
    PLAYER,
    'score++;',
    `try { if (true) { ${statements} } } catch (Exception e) { throw new IllegalStateException(e.toString()); } score++;`,
  ),
});

export const filesOf = (files: Files): HandInFile[] =>
  Object.entries(files).map(([file, text]) => ({ path: file, bytes: Buffer.from(text) }));

export function writeFolder(name: string, files: Files, parent = scratchFolder()) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(parent, name, file)), { recursive: true });
    writeFileSync(path.join(parent, name, file), text);
  }
  return path.join(parent, name);
}

/** `env` holds while the JDK and the sandbox are looked for. */
export async function open(settings: Partial<GradeSettings> & Criteria = {}, env: NodeJS.ProcessEnv = {}) {
  const before = process.env;
  process.env = { ...before, ...env };
  const warnings: string[] = [];
  const defaults = { pointTo: 'lastMover', strict: false, seed: 1, choices: [], timeoutSeconds: 5, jobs: 2 } as const;
  const grader = await openGrader(
    { ...defaults, protection: 'sandbox', ...settings },
    { signal: new AbortController().signal, onWarning: (text) => warnings.push(text) },
  ).finally(() => (process.env = before));
  const { lab, rules, tests } = settings;
  const grade = async (files: HandInFile[], criteria: Criteria = { lab, rules, tests }) => {
    const graded = await grader.grade(files, criteria);
    return { ...graded, ...worded(graded) };
  };
  return { ...grader, grade, warnings };
}

export async function gradeAll<Name extends string>(
  handIns: Record<Name, Files | HandInFile[]>,
  settings?: Partial<GradeSettings> & Criteria,
  env?: NodeJS.ProcessEnv,
) {
  const grader = await open(settings, env);
  const graded = Object.entries<Files | HandInFile[]>(handIns).map(async ([name, files]) => [
    name,
    await grader.grade(Array.isArray(files) ? files : filesOf(files)),
  ]);
  return Object.fromEntries(await Promise.all(graded).finally(() => grader.close())) as Record<Name, WordedHandIn>;
}

export const resultOf = ({ results }: WordedHandIn, name = 'Player: increaseScore') =>
  results.find((result) => result.name === name)!;

/** Those of the ten requirements on Die and Player that did not pass. */
export function lostBy({ results }: WordedHandIn) {
  const ofClasses = results.filter(({ name }) => /^(Die|Player):/.test(name));
  expect(ofClasses).toHaveLength(10);
  return ofClasses.filter(({ verdict }) => verdict !== 'pass').map(({ name }) => name);
}
