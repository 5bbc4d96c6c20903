import type { VNode } from 'preact';
import type { MarkedResult, Override, SourceFile } from '../../../course/markedClass';
import { counted } from '../../../support/words';
import { Excerpt } from './Code';
import { hasRemark, OUTCOMES, OutcomeSign, pointsText } from './Outcome';
import { Transcript } from './Transcript';

/** Results with one and the same cause, such as a file that does not compile. */
export type Finding = readonly [MarkedResult, ...MarkedResult[]];

/** What there is to say about a hand-in: what costs the mark first, and each cause once. */
export function findingsOf(results: readonly MarkedResult[]): Finding[] {
  const byCause = new Map<string, Finding>();
  for (const result of results.filter(isWorthReading).sort((a, b) => weightOf(b) - weightOf(a))) {
    const { outcome, verdict, message, note, file, line, transcript, deductions, override } = result;
    const cause = JSON.stringify([outcome, verdict, message, note, file, line, transcript, deductions, override]);
    const earlier = byCause.get(cause);
    byCause.set(cause, earlier ? [...earlier, result] : [result]);
  }
  return [...byCause.values()];
}

function isWrong({ outcome }: MarkedResult): boolean {
  return outcome === 'fail' || outcome === 'invalid';
}

function isWorthReading(result: MarkedResult): boolean {
  return result.override !== undefined || (result.counts !== 'waived' && (isWrong(result) || hasRemark(result)));
}

function weightOf(result: MarkedResult): number {
  return isWrong(result) ? (result.counts === 'required' ? 2 : 1) : 0;
}

interface EvidenceProps {
  finding: Finding;
  sources: readonly SourceFile[];
}

export function Evidence({ finding, sources }: EvidenceProps): VNode {
  const [{ outcome, verdict, message, note, deductions, override, transcript, file, line }] = finding;
  const source = sources.find(({ path }) => path === file);
  return (
    <article class="evidence">
      <header>
        {finding.map((result) => (
          <ResultLine result={result} as="h3" />
        ))}
      </header>
      {override && <TeacherComment override={override} subject="result" />}
      <p class="message">
        {outcome !== verdict && <strong>The grader’s own verdict: {OUTCOMES[verdict].word.toLowerCase()}. </strong>}
        {message}
      </p>
      {note && <p class="message hint">Note: {note}</p>}
      {deductions.map(({ description, points }) => (
        <p class="message deduction">
          Costs {counted(points, 'point')}: {description}
        </p>
      ))}
      {transcript && transcript.length > 0 && <Transcript lines={transcript} />}
      {source && line !== undefined && <Excerpt file={source} line={line} />}
    </article>
  );
}

export function ResultLine({ result, as: Line }: { result: MarkedResult; as: 'h3' | 'li' }): VNode {
  return (
    <Line class="result-line">
      <OutcomeSign result={result} />
      <span>{result.name}</span>
      <span class="points">{pointsText(result)}</span>
    </Line>
  );
}

export function TeacherComment({ override, subject }: { override: Override; subject: 'result' | 'mark' }): VNode {
  return (
    <blockquote class="teacher message">
      <strong>The teacher set this {subject}.</strong> {override.comment}
    </blockquote>
  );
}
