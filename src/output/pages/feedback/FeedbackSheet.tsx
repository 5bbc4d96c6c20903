import type { VNode } from 'preact';
import type { Feedback } from '../../html/pageData';
import { compileFailureOf, findingsUnderSummary, summaryOf } from '../../html/summary';
import { Evidence, ResultLine, TeacherComment } from '../common/Evidence';
import { Mark } from '../common/Mark';
import { usePhrases } from '../common/phrases';

export function FeedbackSheet({ feedback, title }: { feedback: Feedback; title: string }): VNode {
  const { name, mark, notes, results, sources } = feedback;
  const phrase = usePhrases();
  const summary = summaryOf(feedback, phrase);
  const findings = findingsUnderSummary(feedback);
  return (
    <main class="sheet">
      <header class="card summary">
        <div>
          <p class="logo">{phrase('feedback.on', { title })}</p>
          <h1>{name || phrase('feedback.nameless')}</h1>
        </div>
        <Mark mark={mark} />
        {summary && <p class={compileFailureOf(feedback) ? 'message headline' : 'message'}>{summary}</p>}
        {mark.override && <TeacherComment override={mark.override} subject="mark" />}
        {notes.map((note) => (
          <p class="message hint">{note}</p>
        ))}
      </header>

      {findings.length > 0 && (
        <section>
          <h2>{phrase('feedback.findings')}</h2>
          {findings.map((finding) => (
            <div class="card">
              <Evidence finding={finding} sources={sources} />
            </div>
          ))}
        </section>
      )}

      <section>
        <h2>{phrase('feedback.requirements')}</h2>
        <ul class="card checklist">
          {results.map((result) => (
            <ResultLine result={result} as="li" />
          ))}
        </ul>
        {results.some(({ counts }) => counts === 'extra') && <p class="hint">{phrase('feedback.extrasCostNothing')}</p>}
      </section>
    </main>
  );
}
