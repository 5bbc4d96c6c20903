// What the hand-ins' thread runs. It also owns the Java processes, which end with it.
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { requireSoundTests } from '../../course/rubric/requireSoundTests';
import type { Rubric } from '../../course/rubric/rubric';
import { openGrader, type Grader } from '../../grader/grader';
import type { GradeSettings } from '../../grader/settings';
import type { GradedDocuments } from '../../storage/handInStore';
import { messageOf, UserError } from '../../support/userError';
import { markHandIn, type Order } from './markHandIn';
import { parseSource } from './source';

export { makeSource } from './source';

let grader: Promise<Grader> | undefined;

/** Also on first use, as a thread that has run out of memory is replaced. There is no grading outside the sandbox. */
function graderFor(settings: GradeSettings): Promise<Grader> {
  const control = { signal: new AbortController().signal, onWarning: () => undefined };
  return (grader ??= openGrader({ ...settings, protection: 'sandbox', asService: true }, control).catch(
    (error: unknown) => {
      grader = undefined;
      // Any other error would be taken for the hand-in's.
      throw new UserError(messageOf(error));
    },
  ));
}

export async function open(settings: GradeSettings): Promise<void> {
  await graderFor(settings);
}

/** What is wrong with the rubric's tests, if anything. */
export async function checkTests({
  rubric,
  settings,
}: {
  rubric: Rubric;
  settings: GradeSettings;
}): Promise<string | undefined> {
  return requireSoundTests(rubric, await graderFor(settings)).then(() => undefined, messageOf);
}

export function grade({ settings, ...order }: Order & { settings: GradeSettings }): Promise<GradedDocuments> {
  return markHandIn(order, { grade: async (files, criteria) => (await graderFor(settings)).grade(files, criteria) });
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
  await (await grader)?.close();
}
