import { createWriteStream } from 'node:fs';
import { rename } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { PRIVATE_FILE } from '../support/privateFiles';
import type { Submission } from './downloads/submission';
import { writeError } from './files';
import { deliveriesTo } from './handBack/deliveries';
import { zipFeedback } from './handBack/zipFeedback';
import type { MarkedStudent } from './markedClass';

export async function writeFeedbackZip(
  file: string,
  students: readonly MarkedStudent[],
  submissions: readonly Submission[],
  pageOf: (student: MarkedStudent) => string,
): Promise<void> {
  const zip = zipFeedback(deliveriesTo(students, submissions), pageOf);
  try {
    await pipeline(zip, createWriteStream(`${file}.part`, { mode: PRIVATE_FILE }));
    await rename(`${file}.part`, file);
  } catch (error) {
    throw writeError(file, error);
  }
}
