import type { FeedbackPhrase } from '../../messages/en/feedback';
import { feedbackPhrases } from '../../messages/feedbackPhrases';
import { placedExplanationOf } from '../../output/formats/explanation';
import { plainText } from '../../output/formats/plainText';
import type { Finding } from '../../output/html/findings';
import { inOwnLanguage } from '../../output/html/inOwnLanguage';
import type { Feedback } from '../../output/html/pageData';
import { findingsUnderSummary, summaryOf, unmetAmong } from '../../output/html/summary';

/** Up to 100 characters that end with a word, or else one long word. */
const WRAPPED_LINE = /.{1,100}(?: |$)|\S+ ?/gu;

/** One line, for a gradebook's column of comments. */
export function shortSummary(student: Feedback): string {
  const feedback = inOwnLanguage(student);
  const phrase = feedbackPhrases(feedback.language);
  const names = feedback.mark.override ? [] : unmetAmong(feedback.results).map(({ name }) => name);
  const unmet = names.length > 0 ? ` ${phrase('summary.notMet', { names: names.join(', ') })}` : '';
  const text = (standingOf(feedback, phrase) + unmet).replaceAll('[', '(').replaceAll(']', ')');
  return `[${phrase('summary.automatic')}: ${text}]`;
}

/** What the feedback page says, as plain text. */
export function feedbackText(student: Feedback): string {
  const feedback = inOwnLanguage(student);
  const { name, mark, notes } = feedback;
  const phrase = feedbackPhrases(feedback.language);
  const top = [
    phrase('feedback.for', { name }),
    mark.status === 'marked' ? phrase('mark.given', { mark: mark.text }) : `${phrase('mark.undecided')}.`,
    standingOf(feedback, phrase),
    ...notes,
  ];
  const blocks = [top, ...findingsUnderSummary(feedback).map((finding) => findingLines(finding, feedback))];
  return plainText(`${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`);
}

/** The student's own file, which still compiles, under the feedback as a comment. */
export function commentedSource(feedback: Feedback, file: string | undefined): string {
  const source = feedback.sources.find(({ path }) => path === file);
  const comment =
    `${feedbackText(feedback)}\n${source ? feedbackPhrases(feedback.language)('feedback.sourceFollows') : ''}`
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

function standingOf(feedback: Feedback, phrase: FeedbackPhrase): string {
  return summaryOf(feedback, phrase) ?? `${phrase('mark.byTeacher')} ${feedback.mark.override?.comment}`.trim();
}

function findingLines(finding: Finding, { sources, language }: Feedback): string[] {
  const phrase = feedbackPhrases(language);
  const [result] = finding;
  const { override, deductions, file, line = 0 } = result;
  const code = sources.find(({ path }) => path === file)?.text.split('\n')[line - 1];
  const headings = finding.map(
    ({ name, outcome, counts }) =>
      `${phrase(`outcome.${outcome}`)}: ${name}${counts === 'extra' ? ` (${phrase('result.isExtra')})` : ''}`,
  );
  const details = [
    ...(override ? [`${phrase('result.byTeacher')} ${override.comment}`.trim()] : []),
    placedExplanationOf(result, language),
    ...deductions.map(({ points, description }) => phrase('result.costs', { points, description })),
    ...(code ? [`${line} | ${code.trim()}`] : []),
  ];
  return [...headings, ...details.map((detail) => detail.replace(/^/gm, '  '))];
}
