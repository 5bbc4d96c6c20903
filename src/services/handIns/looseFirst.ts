import path from 'node:path';
import type { Unpacked } from '../../course/archives/unpack';
import { say } from '../../messages/message';
import { groupBy } from '../../support/groupBy';

const NAMED_FILES = 5;
/** The zip that a file came out of, unless that zip was all that was sent. */
const ZIP = /^.*\.zip(?=\/)/i;

/**
 * An upload has no dates by which to tell copies apart. A file beside a zip is the one that its student has been
 * editing, so it replaces the zip's. It cannot stand for two, such as the Players of two games.
 */
export function looseFirst(unpacked: Unpacked): Unpacked {
  const placed = (file: string, zip = ZIP.exec(file)?.[0] ?? ''): string => `${zip}/${path.posix.basename(file)}`;
  const namesakes = groupBy(unpacked.files, (file) => placed(file.path));
  const count = (key: string): number => namesakes.get(key)?.length ?? 0;
  const isReplaced = (file: string): boolean => ZIP.test(file) && count(placed(file, '')) >= count(placed(file));
  const replaced = unpacked.files.map((file) => file.path).filter(isReplaced);
  if (replaced.length === 0) return unpacked;
  const files = replaced.length > NAMED_FILES ? [...replaced.slice(0, NAMED_FILES), '…'] : replaced;
  return {
    ...unpacked,
    files: unpacked.files.filter((file) => !isReplaced(file.path)),
    notes: [...unpacked.notes, say('handIn.looseFirst', { files, count: replaced.length })],
  };
}
