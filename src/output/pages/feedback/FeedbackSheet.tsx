import type { VNode } from 'preact';
import { findingsOf } from '../../html/findings';
import type { Feedback } from '../../html/pageData';
import { isUnusedRow } from '../../html/unusedRows';
import { Evidence, ResultLine, TeacherComment } from '../common/Evidence';
import { Mark } from '../common/Mark';

export function FeedbackSheet({ feedback, title }: { feedback: Feedback; title: string }): VNode {
  const { name, mark, notes, results, sources } = feedback;
  const findings = findingsOf(results);
  return (
    <main class="sheet">
      <header class="card summary">
        <div>
          <p class="logo">Feedback on {title}</p>
          <h1>{name || 'Your hand-in'}</h1>
        </div>
        <Mark mark={mark} />
        <p class="message">{summaryOf(feedback)}</p>
        {mark.override && <TeacherComment override={mark.override} subject="mark" />}
        {notes.map((note) => (
          <p class="message hint">{note}</p>
        ))}
      </header>

      {findings.length > 0 && (
        <section>
          <h2>What to look at</h2>
          {findings.map((finding) => (
            <div class="card">
              <Evidence finding={finding} sources={sources} />
            </div>
          ))}
        </section>
      )}

      <section>
        <h2>All requirements</h2>
        <ul class="card checklist">
          {results.map((result) => !isUnusedRow(result) && <ResultLine result={result} as="li" />)}
        </ul>
        {results.some(({ counts }) => counts === 'extra') && <p class="hint">An extra never lowers your mark.</p>}
      </section>
    </main>
  );
}

function summaryOf({ mark, results }: Feedback): string {
  if (mark.status === 'missing') return 'No work was found in this hand-in.';
  const required = results.filter(({ counts }) => counts === 'required');
  const met = required.filter(({ outcome }) => outcome === 'pass').length;
  const tally = `You have met ${met === required.length ? 'all' : `${met} of the`} ${required.length} requirements.`;
  return mark.status === 'undecided' ? `${tally} Some could not be decided without a person’s look.` : tally;
}
