import type { VNode } from 'preact';
import type { MarkedResult, Override, SourceFile } from '../../../course/markedClass';
import { counted } from '../../../support/words';
import type { Finding } from '../../html/findings';
import { Excerpt } from './Code';
import { OUTCOMES, OutcomeSign, pointsText } from './Outcome';
import { Transcript } from './Transcript';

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
