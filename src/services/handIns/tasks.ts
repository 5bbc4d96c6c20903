// What the hand-ins' thread runs. It also owns the Java processes, which end with it.
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { gradeAttempt as gradeWith, type AttemptOrder, type GradedAttempt } from '../../course/record/gradeAttempt';
import { graderVersion } from '../../course/record/keptVerdicts';
import { requireSoundTests } from '../../course/rubric/requireSoundTests';
import type { Rubric } from '../../course/rubric/rubric';
import { openGrader, type Grader, type ProtectedGrader } from '../../grader/grader';
import { findJdk } from '../../grader/java/jvm/jdk';
import type { GradeSettings } from '../../grader/settings';
import type { GradedDocuments } from '../../storage/handInStore';
import { messageOf, UserError } from '../../support/userError';
import { markHandIn, type Order } from './markHandIn';
import { parseSource } from './source';

export { makeSource } from './source';

export interface AttemptTask {
  readonly order: AttemptOrder;
  readonly settings: GradeSettings;
  /** Whether a student has sent any of the files straight to the service. */
  readonly needsSandbox: boolean;
}

let opened: Promise<{ grader: ProtectedGrader; version: string }> | undefined;

/** On first use, as a thread that has run out of memory is replaced. A service's settings never change. */
function graderFor(settings: GradeSettings): NonNullable<typeof opened> {
  const control = { signal: new AbortController().signal, onWarning: () => undefined };
  return (opened ??= openGrader({ ...settings, asService: true }, control).then(
    async (grader) => ({ grader, version: graderVersion(settings, [await findJdk(), grader.protection]) }),
    (error: unknown) => {
      opened = undefined;
      // Any other error would be taken for the hand-in's.
      throw new UserError(messageOf(error));
    },
  ));
}

/** What students send themselves is never graded outside the sandbox. */
async function sandboxedGrader(settings: GradeSettings): Promise<Grader> {
  const { grader } = await graderFor(settings);
  if (grader.protection === 'sandbox') return grader;
  throw new UserError("A student's own upload is graded only in the sandbox, which this instance lacks.");
}

export async function open(settings: GradeSettings): Promise<void> {
  await sandboxedGrader(settings);
}

/** What is wrong with the rubric's tests, if anything. */
export async function checkTests({
  rubric,
  settings,
}: {
  rubric: Rubric;
  settings: GradeSettings;
}): Promise<string | undefined> {
  return requireSoundTests(rubric, (await graderFor(settings)).grader).then(() => undefined, messageOf);
}

export async function grade({ settings, ...order }: Order & { settings: GradeSettings }): Promise<GradedDocuments> {
  return markHandIn(order, await sandboxedGrader(settings));
}

export async function gradeAttempt({ order, settings, needsSandbox }: AttemptTask): Promise<GradedAttempt> {
  const { grader, version } = await graderFor(settings);
  return gradeWith(order, needsSandbox ? await sandboxedGrader(settings) : grader, version);
}

export function zipSource(source: string): Promise<Uint8Array> {
  const zip = new ZipFile();
  // yazl takes "C:" at the start for a drive.
  for (const { path, bytes, modified } of parseSource(source).files)
    zip.addBuffer(bytes, path.replaceAll(':', '_'), { mtime: modified });
  zip.end();
  return buffer(zip.outputStream);
}

export async function close(_input: null): Promise<void> {
  await (await opened)?.grader.close();
}
