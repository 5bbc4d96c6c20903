import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { MarkedStudent } from '../markedClass';
import type { Delivery } from './deliveries';
import { commentedSource, feedbackText } from './feedbackText';

type PageOf = (student: MarkedStudent) => string;

/** The zip to upload. Each file is made when the zip is ready for it, so that only one is in memory. */
export function zipFeedback(deliveries: readonly Delivery[], pageOf: PageOf): Readable {
  return zipped(deliveries.map((delivery) => [delivery.path, () => contentOf(delivery, pageOf)]));
}

async function* contentOf({ student, form, attachment }: Delivery, pageOf: PageOf): AsyncGenerator<Buffer> {
  if (form === 'zip') yield* zipped([['feedback.html', () => [Buffer.from(pageOf(student))]]]);
  else if (form === 'java') yield Buffer.from(commentedSource(student, attachment));
  else yield Buffer.from(form === 'text' ? feedbackText(student) : pageOf(student));
}

function zipped(files: readonly [path: string, content: () => Iterable<Buffer> | AsyncIterable<Buffer>][]): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const fail = (error: Error): Readable => output.destroy(error);
  zip.on('error', fail);
  for (const [path, content] of files) {
    zip.addReadStreamLazy(path, (give) => give(null, Readable.from(content()).on('error', fail)));
  }
  zip.end();
  return output;
}
