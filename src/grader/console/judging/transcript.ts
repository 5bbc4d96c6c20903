import { say } from '../../../messages/message';
import { clipped } from '../../../support/words';
import type { Verdict } from '../../engine/verdict';
import { facesIn } from '../driver/dice';
import type { Play, Step } from '../driver/play';
import { linesOf } from '../evidence/words';
import type { Evidence } from './gameVerdict';

type Line = NonNullable<Verdict['transcript']>[number];

const HEAD_LINES = 12;
const TAIL_LINES = 18;
const MAX_LINE_LENGTH = 160;
/** Of what is printed at one go, such as the rules or a drawing of the die. */
const LAST_PRINTED = 10;

/** What a student needs to repeat the play. A long one, such as a whole game of Pig, loses its middle. */
export function transcriptOf({ play, until = play.end, expected }: Evidence): Line[] {
  const lines = play
    .until(until)
    .steps.flatMap((step) =>
      step === until ? printedAt(step, LAST_PRINTED) : [...printedAt(step, 3), ...doneAt(step, play)],
    );
  if (lines.length > HEAD_LINES + TAIL_LINES + 4) {
    const middle = lines.slice(HEAD_LINES, -TAIL_LINES);
    const rolls = middle.filter(({ kind }) => kind === 'rolled').length;
    const text = rolls > 0 ? say('transcript.later', { rolls }) : '…';
    lines.splice(HEAD_LINES, middle.length, { kind: 'printed', text });
  }
  return expected ? [...lines, { kind: 'expected', text: expected }] : lines;
}

function printedAt(step: Step, most: number): Line[] {
  const all = linesOf(step.printed).filter((line) => /[\p{L}\d?>]/u.test(line));
  const kept = all.length > most + 1 ? [all[0] ?? '', '…', ...all.slice(1 - most)] : all;
  return kept.map((line) => ({ kind: 'printed', text: clipped(line, MAX_LINE_LENGTH) }));
}

function doneAt(step: Step, play: Play): Line[] {
  if (step.type === 'end') return [];
  if (step.type === 'question') return [{ kind: 'typed', text: step.typed || say('transcript.enter') }];
  const face = typeof step.face === 'number' ? step.face : (facesIn(play)?.[step.face] ?? step.face);
  return [{ kind: 'rolled', text: typeof face === 'number' ? String(face) : say('transcript.face', { face }) }];
}
