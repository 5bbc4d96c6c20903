import type { Lock } from '../../../course/outputFolder';
import { requireSoundTests } from '../../../course/rubric/requireSoundTests';
import type { MarkingOptions } from '../../../course/teachersFiles';
import type { Grader } from '../../../grader/grader';
import { gradeWithoutRecord } from './gradeWithoutRecord';
import { Inputs, type Outcome, type Workshop } from './run';

/** The whole of `referee grade`: from the paths given to the report and the output folder. */
export async function gradeDownload(
  paths: readonly string[],
  options: MarkingOptions,
  workshop: Workshop,
): Promise<Outcome> {
  const inputs = await Inputs.open(paths, options);
  const { output, gradebook, rubric } = inputs.files;
  let lock: Lock | undefined;
  let grader: Grader | undefined;
  try {
    lock = output?.claim(workshop.takeLock, gradebook !== undefined);
    grader = await workshop.openGrader();
    if (rubric) await requireSoundTests(rubric, grader);
    const run = { inputs, options, workshop, grader };
    if (!output) return await gradeWithoutRecord(run);
    // An autograder has no output folder, and need not wait for the database's code.
    const { gradeIntoFolder } = await import('./gradeIntoFolder');
    return await gradeIntoFolder(run, output);
  } finally {
    await grader?.close();
    lock?.close();
    inputs.download.close();
  }
}
