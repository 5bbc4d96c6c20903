import type { GradedHandIn, HandInFile } from '../grader/grader';
import { isResource } from '../grader/java/sources/fileNames';
import { decodeText } from '../support/text';
import type { SourceFile } from './markedClass';

/** Several times the longest solution. It bounds what a class of thousands holds in memory. */
const MAX_BYTES = 100_000;

/** The sources for the report and the feedback page. Where not all fit, those that verdicts cite go first. */
export function shownSources(files: readonly HandInFile[], { verdicts }: GradedHandIn): SourceFile[] {
  const cited = new Set(verdicts.map(({ place }) => place?.file));
  const kept = new Set<HandInFile>();
  let room = MAX_BYTES;
  for (const file of files.toSorted((a, b) => Number(cited.has(b.path)) - Number(cited.has(a.path)))) {
    if (file.bytes.length > room || isResource(file.path)) continue;
    room -= file.bytes.length;
    kept.add(file);
  }
  return files.filter((file) => kept.has(file)).map(({ path, bytes }) => ({ path, text: decodeText(bytes) }));
}
