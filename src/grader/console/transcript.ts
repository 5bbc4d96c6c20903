import type { TranscriptLine } from '../../output/formats/report';
import { clipped } from '../../support/words';
import { stepsAfter, type Play, type Step } from './driver/play';
import { facesIn } from './evidence/faces';
import { linesOf } from './evidence/screen';
import type { Evidence } from './ruling';

const HEAD_LINES = 12;
const TAIL_LINES = 18;
const MAX_LINE_LENGTH = 160;
const MAX_SUMMARY_LENGTH = 600;
/** Of what is printed at one go, such as the rules or a drawing of the die. */
const LAST_PRINTED = 10;

/** What a student needs to repeat the play. Where it is long, the middle is reduced to its answers and rolls. */
export function transcriptOf({ play, until = play.end, expected }: Evidence): TranscriptLine[] {
  const lines = stepsAfter(play, undefined, until).flatMap((step) => [
    ...printedAt(step, step === until ? LAST_PRINTED : 3),
    ...(step === until ? [] : doneAt(step, play)),
  ]);
  const isLong = lines.length > HEAD_LINES + TAIL_LINES + 4;
  const shown = isLong
    ? [...lines.slice(0, HEAD_LINES), summaryOf(lines.slice(HEAD_LINES, -TAIL_LINES)), ...lines.slice(-TAIL_LINES)]
    : lines;
  return expected === undefined ? shown : [...shown, { kind: 'expected', text: expected }];
}

function printedAt(step: Step, most: number): TranscriptLine[] {
  const all = linesOf([step]).filter((line) => /[\p{L}\d?>]/u.test(line));
  const kept = all.length > most + 1 ? [all[0] ?? '', '…', ...all.slice(1 - most)] : all;
  return kept.map((line) => ({ kind: 'printed', text: clipped(line, MAX_LINE_LENGTH) }));
}

function doneAt(step: Step, play: Play): TranscriptLine[] {
  if (step.type === 'end') return [];
  if (step.type === 'question') return [{ kind: 'typed', text: step.typed === '' ? '(Enter)' : step.typed }];
  const { face } = step;
  return [
    { kind: 'rolled', text: String(typeof face === 'number' ? face : (facesIn(play)?.[face] ?? `its ${face} face`)) },
  ];
}

function summaryOf(lines: readonly TranscriptLine[]): TranscriptLine {
  const done = lines.flatMap(({ kind, text }) => (kind === 'printed' ? [] : kind === 'typed' ? `"${text}"` : text));
  return {
    kind: 'printed',
    text: `[rolled and "typed" meanwhile: ${clipped(done.join(' '), MAX_SUMMARY_LENGTH)}]`,
  };
}
