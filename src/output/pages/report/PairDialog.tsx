import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { MarkedStudent } from '../../../course/markedClass';
import { Icon } from '../../../web/common/Icon';
import type { ReportData } from '../../html/pageData';
import { matchingPassages } from '../../../course/similarity/passages';
import type { SimilarPair } from '../../../course/similarity/similarPairs';
import { Listing } from '../common/Code';
import { percent } from './PairList';

interface PairDialogProps {
  data: ReportData;
  pair: SimilarPair;
  onClose: () => void;
}

export function PairDialog({ data, pair, onClose }: PairDialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const [left, right] = pair.students.map((position) => data.students[position]) as [MarkedStudent, MarkedStudent];
  const passages = useMemo(() => matchingPassages(left.sources, right.sources), [left, right]);
  return (
    <dialog ref={dialog} class="card comparison" aria-label="Similar hand-ins, side by side" onClose={onClose}>
      <header class="sides">
        {[left, right].map(({ name, id }, side) => (
          <div>
            <h2 class="clipped">{name}</h2>
            <p class="hint">
              <bdi>{id}</bdi> · {percent(pair.shares[side] ?? 0)} of its uncommon code is in the other
            </p>
          </div>
        ))}
        <button class="key" aria-label="Close" onClick={() => dialog.current?.close()}>
          <Icon name="cross" />
        </button>
      </header>
      <div class="scrolls" tabIndex={0} role="group" aria-label="Matching passages">
        <p class="hint">The passages that match, longest first. Names, texts, comments and layout are disregarded.</p>
        {passages.map((passage) => (
          <div class="sides">
            {passage.map(({ file, from, to }) => (
              <Listing file={file} from={from} to={to} place={`lines ${from}–${to}`} />
            ))}
          </div>
        ))}
      </div>
    </dialog>
  );
}
