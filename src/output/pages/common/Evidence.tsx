import type { VNode } from 'preact';
import type { MarkedResult, Override, SourceFile } from '../../../course/markedClass';
import type { Finding } from '../../html/findings';
import { Excerpt } from './Code';
import { OutcomeSign, pointsText } from './Outcome';
import { usePhrases } from './phrases';
import { Transcript } from './Transcript';

interface EvidenceProps {
  finding: Finding;
  sources: readonly SourceFile[];
}

export function Evidence({ finding, sources }: EvidenceProps): VNode {
  const [{ outcome, verdict, message, note, deductions, override, transcript, file, line }] = finding;
  const phrase = usePhrases();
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
        {outcome !== verdict && (
          <strong>{phrase('result.ownVerdict', { outcome: phrase(`outcome.${verdict}`).toLowerCase() })} </strong>
        )}
        {message}
      </p>
      {note && <p class="message hint">{phrase('result.note', { note })}</p>}
      {deductions.map(({ description, points }) => (
        <p class="message deduction">{phrase('result.costs', { points, description })}</p>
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
      <span class="points">{pointsText(result, usePhrases())}</span>
    </Line>
  );
}

export function TeacherComment({ override, subject }: { override: Override; subject: 'result' | 'mark' }): VNode {
  return (
    <blockquote class="teacher message">
      <strong>{usePhrases()(subject === 'mark' ? 'mark.byTeacher' : 'result.byTeacher')}</strong> {override.comment}
    </blockquote>
  );
}
