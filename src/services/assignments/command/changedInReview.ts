// A run is often repeated only to write a review's decisions into the folder, and must not undo the rest of that review.
import type { RoundView } from '../../../contract/assignments';
import type { Arrival } from '../../../course/record/arrival';
import type { TeachersFiles } from '../../../course/teachersFiles';
import { digest } from '../../secrets';
import type { Book } from '../book';
import { sheetHash } from '../paperwork';
import { hashOfDownload } from '../roundService';
import type { RunInputs } from '../stored';

export const COMMAND = { name: 'referee grade', client: '' };

export function runInputsOf({ rubricText, sheet }: TeachersFiles, arrivals: readonly Arrival[]): RunInputs {
  return {
    rubric: digest(rubricText ?? ''),
    sheet: sheet ? sheetHash(sheet.bytes) : '',
    download: hashOfDownload(arrivals),
  };
}

/** What has been replaced on the marking page, and is given to this run as it was to the last. */
export async function changedInReview({ details, rows }: Book, given: RunInputs): Promise<(keyof RunInputs)[]> {
  const { by = COMMAND.name } = JSON.parse((await rows.rounds()).at(-1)?.summary ?? '{}') as Partial<RoundView>;
  const isReplaced = {
    rubric: digest(rows.assignment.rubric ?? '') !== given.rubric,
    sheet: (details.sheet?.hash ?? '') !== given.sheet,
    download: by !== COMMAND.name,
  };
  return (['rubric', 'sheet', 'download'] as const).filter(
    (input) => isReplaced[input] && details.lastRun?.[input] === given[input],
  );
}
