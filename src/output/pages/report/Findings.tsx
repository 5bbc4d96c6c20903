import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { MarkedResult, SourceFile } from '../../../course/markedClass';
import { useShortcut } from '../../../web/common/useShortcut';
import { findingsOf, type Finding } from '../../html/findings';
import { isUnusedRow } from '../../html/unusedRows';
import { Evidence } from '../common/Evidence';
import { OutcomeSign, pointsText } from '../common/Outcome';
import type { Place } from './SourcePane';

/** The keyboard decides on the finding that `isCurrent`. */
export type FindingActions = (finding: Finding, isCurrent: boolean) => ComponentChildren;

interface FindingsProps {
  results: readonly MarkedResult[];
  sources: readonly SourceFile[];
  /** The requirement to show first, whatever its outcome. */
  first?: string;
  actions?: FindingActions;
  onShow: (place: Place) => void;
}

export function Findings({ results, sources, first, actions, onShow }: FindingsProps): VNode {
  const [pinned, setPinned] = useState(first);
  const [chosen, setChosen] = useState(first);
  const findings = inSteadyOrder(results, pinned);
  const current = findings.find((finding) => finding.some(({ name }) => name === chosen)) ?? findings[0];
  const { name: currentName, file, line } = current?.[0] ?? {};
  useLayoutEffect(() => void (file !== undefined && onShow({ file, line })), [currentName, file, line]);

  const list = useRef<HTMLDivElement>(null);
  const goTo = (name: string | undefined): void => {
    setChosen(name);
    requestAnimationFrame(() => list.current?.querySelector<HTMLElement>('[aria-current=true]')?.focus());
  };
  useShortcut('e', () => current && goTo(findings[(findings.indexOf(current) + 1) % findings.length]?.[0].name));

  return (
    <div ref={list} class="stacked">
      {findings.map((finding) => (
        <div
          key={finding[0].name}
          class="finding stacked"
          role="group"
          aria-label={finding[0].name}
          aria-current={finding === current}
          tabIndex={-1}
          onFocusIn={() => setChosen(finding[0].name)}
        >
          <Evidence finding={finding} sources={sources} />
          {actions?.(finding, finding === current)}
        </div>
      ))}
      {findings.length === 0 && <p>The grader has nothing to remark on.</p>}
      <details>
        <summary>All requirements</summary>
        {results
          .filter((result) => !isUnusedRow(result))
          .map((result) => (
            <button
              class="entry result-line"
              onClick={() => {
                setPinned(result.name);
                goTo(result.name);
              }}
            >
              <OutcomeSign result={result} />
              <span>{result.name}</span>
              <span class="points">{pointsText(result)}</span>
            </button>
          ))}
      </details>
    </div>
  );
}

/** By the grader's own verdicts, so that a decision moves nothing under the pointer. */
function inSteadyOrder(results: readonly MarkedResult[], pinned: string | undefined): Finding[] {
  const rank = ([result]: Finding): number => {
    const isWrong = result.verdict === 'fail' || result.verdict === 'invalid' || isLeftToMarker(result);
    return (isWrong ? (result.counts === 'required' ? 0 : 1) : 2) * results.length + results.indexOf(result);
  };
  const first = results.find(({ name }) => name === pinned);
  const rest = results.filter((result) => result !== first);
  const others = [
    ...rest.filter(isLeftToMarker).map((result): Finding => [result]),
    ...findingsOf(rest.filter((result) => !isLeftToMarker(result))),
  ].sort((a, b) => rank(a) - rank(b));
  return first ? [[first], ...others] : others;
}

/** The student is told nothing of these, but each waits for a decision of its own. */
function isLeftToMarker({ verdict, counts, byHand }: MarkedResult): boolean {
  return verdict === 'not-checked' && (counts === 'required' || (counts === 'extra' && byHand === true));
}
