import path from 'node:path';
import type { Unpacked } from '../../course/archives/unpack';
import type { HandInFile } from '../../grader/grader';
import { TELLING_TIME_MS } from '../../grader/java/sources/copies';
import { say, type Message } from '../../messages/message';
import { groupBy } from '../../support/groupBy';
import { clippedList } from '../../support/words';

const NAMED_FILES = 5;
/** The zip that a file came out of, unless that zip was all that was sent. */
const ZIP = /^.*\.zip(?=\/)/i;

interface Replacement {
  readonly taken: readonly HandInFile[];
  readonly left: readonly HandInFile[];
}

/**
 * Of a file beside a zip and its namesake in the zip, one replaces the other: the zip's if the times show it to be
 * newer, and else the loose one. A form has no times, and a zip's may be in any zone, so the other choice is kept too.
 */
export function oneOfEach(unpacked: Unpacked): Unpacked {
  const { files } = unpacked;
  const replacements = [...groupBy(files, (file) => path.posix.basename(file.path)).values()].flatMap(
    replacementsAmong,
  );
  if (replacements.length === 0) return unpacked;
  const left = new Set(replacements.flatMap((each) => each.left));
  const differing = replacements.filter((each) =>
    each.left.some((a) => !each.taken.some((b) => a.bytes.equals(b.bytes))),
  );
  const rivals = new Set(differing.flatMap((each) => each.left));
  const contested = new Set(differing.flatMap((each) => each.taken));
  return {
    ...unpacked,
    files: files.filter((file) => !left.has(file)),
    otherwise:
      rivals.size > 0
        ? files.filter((file) => rivals.has(file) || !(left.has(file) || contested.has(file)))
        : undefined,
    notes: [
      ...unpacked.notes,
      ...noteOn(
        'handIn.looseFirst',
        [...left].filter((file) => zipOf(file)),
      ),
      ...noteOn(
        'handIn.newerInZip',
        [...left].filter((file) => !zipOf(file)),
      ),
    ],
  };
}

/** One file cannot stand for two, such as the Players of two games. */
function replacementsAmong(namesakes: readonly HandInFile[]): Replacement[] {
  const byZip = groupBy(namesakes, zipOf);
  const loose = byZip.get('') ?? [];
  byZip.delete('');
  return [...byZip.values()].flatMap((zipped) => {
    const isZipNewer = zipped.every((a) => loose.every((b) => isNewer(a, b)));
    const [taken, left] = isZipNewer ? [zipped, loose] : [loose, zipped];
    return left.length > 0 && taken.length >= left.length ? { taken, left } : [];
  });
}

function isNewer({ modified: a }: HandInFile, { modified: b }: HandInFile): boolean {
  return a !== undefined && b !== undefined && a.getTime() - b.getTime() > TELLING_TIME_MS;
}

function zipOf(file: HandInFile): string {
  return ZIP.exec(file.path)?.[0] ?? '';
}

function noteOn(code: 'handIn.looseFirst' | 'handIn.newerInZip', left: readonly HandInFile[]): Message[] {
  const paths = left.map((file) => file.path);
  const files = clippedList(paths, NAMED_FILES);
  return paths.length > 0 ? [say(code, { files, count: paths.length })] : [];
}
