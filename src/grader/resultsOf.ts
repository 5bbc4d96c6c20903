import { say, type Message } from '../messages/message';
import { word } from '../messages/wording';
import type { ReportResult } from '../output/formats/report';
import { clipped } from '../support/words';
import type { Verdict } from './engine/verdict';
import type { CompileError } from './java/jvm/compiler';

const SHOWN_ERRORS = 3;

/** The verdicts as lines of a report, in which each of the compiler's errors is printed once. */
export function resultsOf(verdicts: Iterable<readonly [requirement: string, Verdict]>): ReportResult[] {
  const firstUnder = new Map<string, string>();
  return [...verdicts].map(([name, verdict]) => {
    const errors = [...new Set(verdict.compileErrors?.map(describe))];
    const earlier = errors.map((error) => firstUnder.get(error)).find((requirement) => requirement !== undefined);
    const fresh = errors.filter((error) => !firstUnder.has(error));
    for (const error of fresh) firstUnder.set(error, name);
    const heading = [verdict.message, ...(earlier ? [say('java.seeEarlier', { requirement: earlier })] : [])];
    const more = fresh.length > SHOWN_ERRORS ? [say('java.moreErrors', { count: fresh.length - SHOWN_ERRORS })] : [];
    const lines = [heading.map(word).join(' '), ...fresh.slice(0, SHOWN_ERRORS), ...more.map(word)];
    return { name, verdict: verdict.status, message: lines.join('\n'), ...detailsOf(verdict) };
  });
}

function detailsOf({ notes = {}, place, difference, transcript, missing }: Verdict): Partial<ReportResult> {
  const applying = Object.entries(notes).filter((note): note is [string, Message] => Boolean(note[1]));
  return {
    ...difference,
    ...place,
    ...(missing && { missing }),
    ...(transcript && {
      transcript: transcript.map(({ kind, text }) => ({ kind, text: typeof text === 'string' ? text : word(text) })),
    }),
    ...(applying.length > 0 && {
      note: applying.map(([, message]) => word(message)).join(' '),
      noteCodes: applying.map(([code]) => code),
    }),
  };
}

function describe({ file, line = 0, message }: CompileError): string {
  return `${file === undefined ? '' : `${file}:${line}: `}error: ${clipped(message, 500)}`;
}
