import { writeHandIn, type HandInSpec } from '../../fixtures/handins/handin';
import { referee, scratchFolder } from '../../support/command';

export interface Graded {
  student: string;
  name: string;
  verdict: string;
  message: string;
  note?: string;
}

/** Grades the hand-ins with one command. */
export function grade(specs: readonly HandInSpec[], flags: string[] = []) {
  const parent = scratchFolder();
  const folders = specs.map((spec) => writeHandIn(spec, parent));
  const { status, stdout, stderr } = referee(['grade', '--format', 'json', ...flags, ...folders], { timeout: 600_000 });
  if (stdout === '') throw new Error(stderr);
  const report = JSON.parse(stdout) as { results: Graded[]; students: { name: string; notes: string[] }[] };

  const resultsOf = (student: string, verdict?: string) =>
    report.results.filter((result) => result.student === student && result.verdict === (verdict ?? result.verdict));
  return {
    status,
    resultsOf,
    namesOf: (student: string, verdict: string) => resultsOf(student, verdict).map((result) => result.name),
    notesOf: (student: string) =>
      [
        ...resultsOf(student).map((result) => result.note),
        report.students.find(({ name }) => name === student)?.notes,
      ].join('\n'),
  };
}
