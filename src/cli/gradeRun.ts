import { openGrader, type ProtectedGrader } from '../grader/grader';
import { findJdk } from '../grader/java/jvm/jdk';
import type { MarkingOptions } from '../course/teachersFiles';
import { exitStatus } from '../output/formats/report';
import { printable } from '../output/formats/text';
import { feedbackPage } from '../output/html/feedbackPage';
import { reportPage } from '../output/html/reportPage';
import { gradeDownload } from '../services/assignments/command/gradeDownload';
import type { Outcome } from '../services/assignments/command/run';
import { takeProcessLock } from '../storage/sqlite/processLock';
import { gradeSettingsOf } from './gradeSettings';
import type { GradingOptions } from './gradingOptions';
import { requireSafeGradeOutput } from './outputFile';
import { printReport } from './printReport';
import { withProgress } from './progress';
import type { ReportOptions } from './reportOptions';

export type GradeOptions = ReportOptions & MarkingOptions & GradingOptions;

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

export async function runGrade(paths: readonly string[], options: GradeOptions): Promise<void> {
  const settings = gradeSettingsOf(options);
  requireSafeGradeOutput([...paths, ...(settings.classpath ?? [])], options);
  const warnings = new Set<string>();
  let grader: ProtectedGrader | undefined;
  const interruption = new AbortController();
  const { signal } = interruption;
  const interrupt = (): void => interruption.abort();
  for (const name of STOP_SIGNALS) process.once(name, interrupt);
  try {
    const outcome = await gradeDownload(paths, options, {
      settings,
      signal,
      openGrader: async () =>
        (grader = await openGrader(settings, { signal, onWarning: (text) => warnings.add(text) })),
      describeMachine: async () => [await findJdk(), grader?.protection],
      pages: { reportPage, feedbackPage },
      takeLock: takeProcessLock,
      withProgress: (total, work) => withProgress('hand-ins', total, work),
    });
    print(outcome, options);
    for (const warning of [...warnings, ...outcome.warnings]) console.error(`Warning: ${printable(warning)}`);
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, interrupt);
  }
}

/** With an output folder the details are in its report, and the summary takes the text report's place. */
function print({ report, summary }: Outcome, options: GradeOptions): void {
  if (summary && options.out !== undefined && options.format === 'text' && options.output === undefined) {
    process.stdout.write(summary);
    process.exitCode = exitStatus(report);
    return;
  }
  printReport(report, options);
  if (summary && report.students.length > 1) process.stderr.write(`\n${summary}`);
}
