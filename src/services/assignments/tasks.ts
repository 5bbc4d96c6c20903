// What the assignments' thread runs.
import * as paperwork from './paperwork';
import * as uploads from './readUploads';
import { refusingAsRequest } from './refusals';

const task =
  <Input, Result>(work: (input: Input) => Result) =>
  (input: Input): Promise<Awaited<Result>> =>
    refusingAsRequest(() => work(input));

export const describeSheet = task(paperwork.describeSheet);
export const cutRows = task(paperwork.cutRows);
export const place = task(paperwork.place);
export const writeFile = task(paperwork.writeFile);
export const writeFeedback = task(paperwork.writeFeedback);
export const describeUpload = task(paperwork.describeUpload);
export const findPairs = task(paperwork.findPairs);
export const readDownload = task(uploads.readDownload);
export const readWork = task(uploads.readWork);
