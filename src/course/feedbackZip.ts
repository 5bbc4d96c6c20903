import { createWriteStream } from 'node:fs';
import { rename } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import { PRIVATE_FILE } from '../support/privateFiles';
import { clipped } from '../support/words';
import type { Submission } from './downloads/submission';
import type { MarkedStudent } from './markedClass';
import { writeError } from './files';

/** Each page is made when the zip is ready for it, so that only one is in memory. */
export async function writeFeedbackZip(
  file: string,
  students: readonly MarkedStudent[],
  submissions: readonly Submission[],
  pageOf: (student: MarkedStudent) => string,
): Promise<void> {
  const platformPaths = new Map(submissions.map(({ student, feedbackPath }) => [student.id, feedbackPath]));
  const taken = new Set<string>();
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  zip.on('error', (error: Error) => output.destroy(error));
  for (const student of students) {
    // yazl takes "C:" at the start for a drive.
    const name = platformPaths.get(student.id)?.replace(/[:\\]/g, '_') ?? ownName(student, taken);
    zip.addReadStreamLazy(name, (give) => {
      const page = new Readable({
        read(): void {
          this.push(pageOf(student));
          this.push(null);
        },
      });
      give(
        null,
        page.on('error', (error) => output.destroy(error)),
      );
    });
  }
  zip.end();
  try {
    await pipeline(output, createWriteStream(`${file}.part`, { mode: PRIVATE_FILE }));
    await rename(`${file}.part`, file);
  } catch (error) {
    throw writeError(file, error);
  }
}

/** Unique also where letter case is not told apart. */
function ownName({ id, name }: MarkedStudent, taken: Set<string>): string {
  const stem = clipped((id === name ? name : `${name} (${id})`).replace(/^\.|[\p{Cc}/\\:*?"<>|]/gu, '_'), 100);
  let unique = stem;
  for (let copy = 2; taken.has(unique.toLowerCase()); copy++) unique = `${stem} ${copy}`;
  taken.add(unique.toLowerCase());
  return `${unique}.html`;
}
