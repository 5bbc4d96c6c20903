import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { MarkedResult, MarkedStudent, SourceFile } from '../../../course/markedClass';
import { Icon } from '../../../web/common/Icon';
import type { ReportData } from '../../html/pageData';
import type { SimilarPair } from '../../../course/similarity/similarPairs';
import { Code } from '../common/Code';
import { findingsOf, type Finding } from '../../html/findings';
import { Evidence, TeacherComment } from '../common/Evidence';
import { Mark } from '../common/Mark';
import { PairList } from './PairList';

/** A student, and the result to show first. */
export interface Choice {
  readonly student: MarkedStudent;
  readonly result?: MarkedResult;
}

interface StudentPanelProps {
  data: ReportData;
  choice: Choice;
  onCompare: (pair: SimilarPair) => void;
  onClose: () => void;
}

export function StudentPanel({ data, choice, onCompare, onClose }: StudentPanelProps): VNode {
  const { student, result } = choice;
  const { name, id, group, late, mark, needsLook, notes, results, sources } = student;
  const others = findingsOf(results.filter((other) => other !== result));
  const findings: Finding[] = result ? [[result], ...others] : others;
  const pairs = data.pairs.filter((pair) => pair.students.some((position) => data.students[position] === student));

  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    body.current?.scrollTo({ top: 0 });
    body.current?.focus();
  }, [choice]);

  return (
    <aside class="card student" aria-label="Evidence">
      <header>
        <div>
          <h2 class="clipped">{name}</h2>
          <p class="hint">
            Id <code>{id}</code>
            {group && ` · ${group}`}
            {late && ' · late'}
          </p>
        </div>
        <Mark mark={mark} />
        <button class="key" aria-label="Close" onClick={onClose}>
          <Icon name="cross" />
        </button>
      </header>
      <div key={id} ref={body} class="scrolls" tabIndex={0} role="group" aria-label={name}>
        {needsLook.map(({ message }) => (
          <p class="caution message">{message}</p>
        ))}
        {mark.override && <TeacherComment override={mark.override} subject="mark" />}
        {findings.map((finding) => (
          <Evidence finding={finding} sources={sources} />
        ))}
        {findings.length === 0 && <p>The grader has nothing to remark on.</p>}
        {notes.map((note) => (
          <p class="message hint">{note}</p>
        ))}
        <PairList data={data} pairs={pairs} onCompare={onCompare} />
        {sources.length > 0 && (
          <section>
            <h2>Source</h2>
            {sources.map((file) => (
              <WholeFile file={file} />
            ))}
          </section>
        )}
        <p class="hint">
          To overrule the grader, add a row for <code>{id}</code> to <code>overrides.csv</code> and run the command
          again.
        </p>
      </div>
    </aside>
  );
}

function WholeFile({ file }: { file: SourceFile }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details class="listing" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{file.path}</summary>
      {open && <Code file={file} />}
    </details>
  );
}
