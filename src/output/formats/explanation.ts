import { feedbackPhrases } from '../../messages/feedbackPhrases';
import type { Language } from '../../support/language';
import { isProblem, type ReportResult } from './report';

/** No label of a transcript is longer. */
const LABEL_WIDTH = 8;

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
export function explanationOf({ message, transcript = [], note }: ReportResult, language?: Language): string {
  const phrase = feedbackPhrases(language);
  const lines = transcript.flatMap(({ kind, text }) => labelled(text, phrase(`transcript.${kind}`)));
  return [message, ...lines, ...(note === undefined ? [] : [phrase('result.note', { note })])].join('\n');
}

/** For formats that have no other room for the place. */
export function placedExplanationOf(result: ReportResult, language?: Language): string {
  return explanationOf({ ...result, message: result.message + placeInCode(result) }, language);
}

function labelled(text: string, label: string): string[] {
  return text.split(/\r?\n/).map((line) => `  ${label.padEnd(LABEL_WIDTH)} | ${line}`.trimEnd());
}
