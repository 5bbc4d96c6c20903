import path from 'node:path';
import type { DecisionView } from '../../contract/decisions';
import type { AttemptChanges, CellView, StudentRow } from '../../contract/marking';
import type { MarkedResult, SourceFile } from '../../course/markedClass';
import type { JudgedDecision } from '../../course/record/decisions';
import type { Standing } from '../../course/record/standing';
import { attemptThatCounts, type AttemptReport, type StudentRecord } from '../../course/record/studentRecord';
import { classNameOf } from '../../grader/java/sources/fileNames';
import { markValue } from '../../output/formats/classReport';
import type { ListedStudent } from '../../storage/studentRows';
import { parseDecimal } from '../../support/spelling';
import { digest } from '../secrets';

/** A heading and the compiler's first error. */
const CAUSE_LINES = 2;

export interface Graded {
  readonly report: Pick<AttemptReport, 'results'>;
  readonly sources: readonly SourceFile[];
}

export function rowOf(
  student: StudentRecord,
  standing: Standing,
  partner?: StudentRecord,
): Omit<StudentRow, 'version'> {
  const { name, group, members, late, mark, results, needsLook } = standing.marked;
  const { before } = student.state;
  return {
    id: student.id,
    name,
    group,
    members,
    late,
    status: standing.isGrading ? 'grading' : mark.status,
    mark: markValue(mark),
    standing: mark,
    needsLook: needsLook.length > 0,
    reasons: needsLook.map(({ kind, message }) => ({ kind, message, cause: causeOf(kind, message) })),
    cells: results.map(cellOf),
    attempt: attemptThatCounts(student)?.number ?? 0,
    partner: partner?.id,
    moved: standing.isGrading || before?.from === mark.text ? undefined : before,
  };
}

export function storedRow({ row, version }: ListedStudent): StudentRow {
  return { ...(JSON.parse(row) as StudentRow), version };
}

export function decisionView(decision: JudgedDecision, students = 1): DecisionView {
  const { id, state, attempt, by, at, undoneBy, requirement, result, comment, file, line, earlier, partner } = decision;
  const content = {
    requirement,
    result: result && (parseDecimal(result) ?? result),
    comment,
    file,
    line,
    earlier,
    partner,
  };
  return {
    id,
    state,
    attempt,
    by,
    at: new Date(at).toISOString(),
    undoneBy,
    ...content,
    ...(students > 1 && { students }),
  };
}

export function changesBetween(since: number, before: Graded, after: Graded): AttemptChanges {
  const unmatched = new Set(before.sources);
  const take = (isAlike: (file: SourceFile) => boolean): SourceFile | undefined => {
    const found = [...unmatched].find(isAlike);
    if (found) unmatched.delete(found);
    return found;
  };
  // A second upload often has other folders, and Canvas numbers its files.
  const ways = [(file: string) => file, (file: string) => path.posix.basename(file), classNameOf];
  const earlier = new Map<SourceFile, SourceFile | undefined>();
  for (const nameOf of ways) {
    for (const file of after.sources.filter((each) => !earlier.get(each)))
      earlier.set(
        file,
        take((old) => nameOf(old.path) === nameOf(file.path)),
      );
  }
  const changed = [...earlier].filter(([file, old]) => old?.text !== file.text);
  return {
    since,
    files: [
      ...changed.map(([file, old]) => ({ before: old?.path, after: file.path })),
      ...[...unmatched].map((old) => ({ before: old.path })),
    ],
    verdicts: after.report.results.flatMap(({ name, verdict }) => {
      const old = before.report.results.find((result) => result.name === name)?.verdict;
      return old && old !== verdict ? { name, before: old, after: verdict } : [];
    }),
  };
}

function cellOf({ name, outcome, verdict, message, note, deductions, override, counts }: MarkedResult): CellView {
  const hasCause = verdict !== 'pass' && (verdict !== 'not-checked' || counts === 'required');
  return {
    outcome,
    decided: override && true,
    remarked: note !== undefined || deductions.length > 0 || undefined,
    cause: hasCause ? causeOf(name, message) : undefined,
  };
}

function causeOf(subject: string, message: string): string {
  const gist = message
    .split('\n', CAUSE_LINES)
    .join(' ')
    .replace(/\S+\.java\b|-?\d+/g, '');
  return digest(`${subject} ${gist}`).slice(0, 8);
}
