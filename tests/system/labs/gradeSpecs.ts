import { asUtf8, languageOfFiles } from '../../../src/course/codePages';
import { TextReader } from '../../../src/support/text';
import type { GradeSettings } from '../../../src/grader/settings';
import { handInFiles, type HandInSpec } from '../../fixtures/handins/handin';
import { gradeAll } from '../javaGrading/grader';

export const WHOLE_CLASS_MS = 600_000;
const NO_DICE_GAME = /^There is a multiplayer game but no guessing game/;

const withoutMain = (spec: HandInSpec): HandInSpec =>
  spec.from.at(-1) === 'dice-plain'
    ? { ...spec, edits: [...(spec.edits ?? []), ['MultiplayerDiceGame', 'void main(', 'void play(']] }
    : spec;

const filesOf = (spec: HandInSpec) =>
  asUtf8(
    handInFiles(spec),
    new TextReader(languageOfFiles({ lab: spec.from[0].startsWith('dice') ? 'dice' : 'turtles' })),
  );

export type Graded = Awaited<ReturnType<typeof gradeSpecs>>;

/** The console games have tests and fixtures of their own, so they are not played, and their results are left out. */
export async function gradeSpecs(specs: readonly HandInSpec[], settings: Partial<GradeSettings> = {}) {
  const handIns = Object.fromEntries(specs.map((spec) => [spec.name, filesOf(withoutMain(spec))]));
  const graded = await gradeAll(handIns, { timeoutSeconds: 2, ...settings });
  const resultsOf = (student: string, ...verdicts: string[]) =>
    graded[student].results.filter(
      ({ name, verdict }) => !name.endsWith(': game') && (verdicts.length === 0 || verdicts.includes(verdict)),
    );
  return {
    resultsOf,
    namesOf: (student: string, verdict: string) => resultsOf(student, verdict).map(({ name }) => name),
    notesOf: (student: string) =>
      [
        ...resultsOf(student).map(({ note }) => note),
        ...graded[student].notes.filter((note) => !NO_DICE_GAME.test(note)),
      ].join('\n'),
    /** The line of source that each problem points at. */
    citedBy: (student: string) =>
      resultsOf(student, 'fail', 'invalid').map(({ file, line }) => {
        const source = handIns[student].find(({ path }) => path === file)!;
        return Buffer.from(source.bytes).toString().split('\n')[line! - 1];
      }),
  };
}

export const named = (specs: readonly HandInSpec[], ...names: string[]) =>
  names.map((name) => specs.find((spec) => spec.name === name)!);
