import { placedExplanationOf } from '../../output/formats/explanation';
import { plainText } from '../../output/formats/plainText';
import { findingsOf, type Finding } from '../../output/html/findings';
import type { Feedback } from '../../output/html/pageData';
import type { MarkedResult, SourceFile } from '../markedClass';
import { STUDENT_TEXTS } from './studentTexts';

/** Up to 100 characters that end with a word, or else one long word. */
const WRAPPED_LINE = /.{1,100}(?: |$)|\S+ ?/gu;

/** One line, for a gradebook's column of comments. */
export function shortSummary({ mark, results }: Feedback): string {
  const unmet = requiredAmong(results).filter(({ outcome }) => outcome !== 'pass');
  const sentences = [
    tallyOf(results),
    ...(unmet.length > 0 ? [STUDENT_TEXTS.notMet(unmet.map(({ name }) => name))] : []),
    ...(mark.override ? [STUDENT_TEXTS.teacherSet(mark.override.comment)] : []),
  ];
  return STUDENT_TEXTS.summary(sentences.join(' ').replaceAll('[', '(').replaceAll(']', ')'));
}

/** What the feedback page says, as plain text. */
export function feedbackText({ name, mark, notes, results, sources }: Feedback): string {
  const top = [
    STUDENT_TEXTS.heading(name),
    mark.status === 'marked' ? STUDENT_TEXTS.mark(mark.text) : STUDENT_TEXTS.noMark,
    ...(mark.override ? [STUDENT_TEXTS.teacherSet(mark.override.comment)] : []),
    tallyOf(results),
    ...notes,
  ];
  const blocks = [top, ...findingsOf(results).map((finding) => findingLines(finding, sources))];
  return plainText(`${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`);
}

/** The student's own file, which still compiles, under the feedback as a comment. */
export function commentedSource(feedback: Feedback, file: string | undefined): string {
  const source = feedback.sources.find(({ path }) => path === file);
  const comment = `${feedbackText(feedback)}\n${source ? STUDENT_TEXTS.sourceFollows : ''}`
    .trimEnd()
    // javac reads a backslash and a u as an escape even in a comment, unless the backslash is itself escaped.
    .replace(/\\+u?/g, (run) => (run.endsWith('u') && run.length % 2 === 0 ? `\\${run}` : run))
    .split(/\r\n?|\n/)
    .flatMap(wrapped)
    .map((line) => `// ${line}`.trimEnd());
  return `${comment.join('\n')}\n\n${source?.text ?? ''}`;
}

function wrapped(line: string): string[] {
  const text = line.trimStart();
  const indent = line.slice(0, line.length - text.length);
  return text.match(WRAPPED_LINE)?.map((part) => indent + part) ?? [''];
}

function findingLines(finding: Finding, sources: readonly SourceFile[]): string[] {
  const [result] = finding;
  const { override, deductions, file, line = 0 } = result;
  const code = sources.find(({ path }) => path === file)?.text.split('\n')[line - 1];
  const details = [
    ...(override ? [STUDENT_TEXTS.teacherSet(override.comment)] : []),
    placedExplanationOf(result),
    ...deductions.map(({ points, description }) => STUDENT_TEXTS.costs(points, description)),
    ...(code ? [`${line} | ${code.trim()}`] : []),
  ];
  return [...finding.map(headingOf), ...details.map((detail) => detail.replace(/^/gm, '  '))];
}

function headingOf({ name, outcome, counts }: MarkedResult): string {
  return `${STUDENT_TEXTS.outcomes[outcome]}: ${name}${counts === 'extra' ? ` (${STUDENT_TEXTS.extra})` : ''}`;
}

function tallyOf(results: readonly MarkedResult[]): string {
  const required = requiredAmong(results);
  return STUDENT_TEXTS.tally(required.filter(({ outcome }) => outcome === 'pass').length, required.length);
}

function requiredAmong(results: readonly MarkedResult[]): MarkedResult[] {
  return results.filter(({ counts }) => counts === 'required');
}
