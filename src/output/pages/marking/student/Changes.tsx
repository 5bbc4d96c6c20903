import { structuredPatch, type StructuredPatchHunk } from 'diff';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { AttemptChanges, AttemptView, SourceView } from '../../../../contract/marking';
import { counted } from '../../../../support/words';
import { Alert } from '../../../../web/common/Page';
import { OutcomeSign } from '../../common/Outcome';
import { useLoaded } from '../../report/useLoaded';
import { studentPath } from '../api';
import { useMarking } from '../markingContext';

/** Comparing takes time in step with the square of this. */
const MOST_CHANGED_LINES = 2000;

export function ChangedVerdicts({ changes: { since, files, verdicts } }: { changes: AttemptChanges }): VNode {
  return (
    <details class="since" open={verdicts.length <= 4}>
      <summary>
        Since attempt {since}: {counted(files.length, 'file')} and {counted(verdicts.length, 'verdict')} changed
      </summary>
      <ul>
        {verdicts.map(({ name, before, after }) => (
          <li class="result-line">
            <OutcomeSign result={{ outcome: before }} /> → <OutcomeSign result={{ outcome: after }} /> {name}
          </li>
        ))}
      </ul>
    </details>
  );
}

interface ChangedSourcesProps {
  /** Of the student whose work it is. */
  id: string;
  changes: AttemptChanges;
  sources: readonly SourceView[];
}

export function ChangedSources({ id, changes, sources }: ChangedSourcesProps): VNode {
  const { api } = useMarking();
  const { since, files } = changes;
  const { value: earlier, problem } = useLoaded(
    () => api.json<AttemptView>(studentPath(id, `/attempts/${since}`)),
    [id, since],
  );
  if (problem) return <Alert>{problem}</Alert>;
  const textIn = (among: readonly SourceView[], path?: string): string | undefined =>
    path === undefined ? '' : among.find((file) => file.path === path)?.text;
  return (
    <div class="stacked changes">
      {files.length === 0 && <p>No source has changed since attempt {since}.</p>}
      {earlier &&
        files.map(({ before, after }) => (
          <figure class="listing">
            <figcaption>
              <bdi>{after ?? before}</bdi>
              {before === undefined ? ', new' : after === undefined ? ', gone' : `, since attempt ${since}`}
            </figcaption>
            <Difference before={textIn(earlier.sources, before)} after={textIn(sources, after)} />
          </figure>
        ))}
    </div>
  );
}

function Difference({ before, after }: { before?: string; after?: string }): VNode {
  const hunks = useMemo(() => {
    if (before === undefined || after === undefined) return undefined;
    const [was, is] = [before, after].map((text) => text && `${text.replace(/\r\n?/g, '\n').trimEnd()}\n`) as [
      string,
      string,
    ];
    return structuredPatch('', '', was, is, '', '', { context: 3, maxEditLength: MOST_CHANGED_LINES })?.hunks;
  }, [before, after]);
  if (!hunks) return <p class="hint">It is too large to compare here.</p>;
  if (hunks.length === 0) return <p class="hint">Only its name or its line ends have changed.</p>;
  return (
    <>
      {hunks.map((hunk) => (
        <Hunk hunk={hunk} />
      ))}
    </>
  );
}

function Hunk({ hunk: { lines, newStart } }: { hunk: StructuredPatchHunk }): VNode {
  let number = newStart;
  return (
    <pre class="code hunk">
      {lines.map((line) => {
        const Line = line[0] === '+' ? 'ins' : line[0] === '-' ? 'del' : 'span';
        return (
          <Line class="line" data-line={Line === 'del' ? '' : number++}>
            {line.replaceAll('\t', '    ')}
            {'\n'}
          </Line>
        );
      })}
    </pre>
  );
}
