import type { SourceFile } from '../markedClass';
import { fingerprintsOf, type Fingerprint } from './fingerprints';

export interface Stretch {
  readonly file: SourceFile;
  readonly from: number;
  to: number;
}

/** Lines of one hand-in, and the lines of another that match them. */
export type Passage = readonly [Stretch, Stretch];

type Placed = Fingerprint & { readonly file: SourceFile };

/** A passage goes on past an edit of this many lines. */
const GAP_LINES = 4;
/** Fewer matching runs than this are an idiom. */
const LEAST_RUNS = 8;

/** Where two hand-ins match, the longest passage first. */
export function matchingPassages(left: readonly SourceFile[], right: readonly SourceFile[]): Passage[] {
  const inRight = new Map<number, Placed[]>();
  for (const print of placedIn(right)) {
    if (!inRight.has(print.hash)) inRight.set(print.hash, []);
    inRight.get(print.hash)?.push(print);
  }

  const found: { passage: Passage; runs: number }[] = [];
  for (const print of placedIn(left)) {
    const matches = inRight.get(print.hash) ?? [];
    const last = found.at(-1);
    const next =
      last && continues(last.passage[0], print) && matches.find((match) => continues(last.passage[1], match));
    if (next) {
      last.passage[0].to = print.to;
      last.passage[1].to = Math.max(last.passage[1].to, next.to);
      last.runs++;
    } else if (matches[0]) found.push({ passage: [{ ...print }, { ...matches[0] }], runs: 1 });
  }
  return found
    .filter(({ runs }) => runs >= LEAST_RUNS)
    .sort((a, b) => b.runs - a.runs)
    .map(({ passage }) => passage);
}

function placedIn(files: readonly SourceFile[]): Placed[] {
  return files.flatMap((file) => fingerprintsOf(file.text).map((print) => ({ ...print, file })));
}

function continues(stretch: Stretch, print: Placed): boolean {
  return print.file === stretch.file && print.to >= stretch.to && print.from <= stretch.to + GAP_LINES;
}
