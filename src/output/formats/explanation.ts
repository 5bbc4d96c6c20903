import { isProblem, type ReportResult, type TranscriptLine } from './report';

const LABEL_WIDTH = 'expected'.length;

/** As " (Die.java:12)", or nothing. */
export function placeOf({ file, line }: ReportResult): string {
  return file === undefined ? '' : ` (${file}${line === undefined ? '' : `:${line}`})`;
}

/** The place of a problem in Java code, unless the message has it already, as a compiler's does. */
export function placeInCode(result: ReportResult): string {
  const { message, file = '', line } = result;
  return isProblem(result) && /\.java\b/i.test(file) && !message.includes(`${file}:${line}`) ? placeOf(result) : '';
}

/** The message, and under it the transcript and the note. */
export function explanationOf({ message, transcript = [], note }: ReportResult): string {
  return [message, ...transcript.flatMap(transcriptLines), ...(note === undefined ? [] : [`Note: ${note}`])].join('\n');
}

/** For formats that have no other room for the place. */
export function placedExplanationOf(result: ReportResult): string {
  return explanationOf({ ...result, message: result.message + placeInCode(result) });
}

function transcriptLines({ kind, text }: TranscriptLine): string[] {
  return text.split(/\r?\n/).map((line) => `  ${kind.padEnd(LABEL_WIDTH)} | ${line}`.trimEnd());
}
