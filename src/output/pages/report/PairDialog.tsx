import type { VNode } from 'preact';
import type { PairView } from '../../../contract/marking';
import { matchingPassages } from '../../../course/similarity/passages';
import { Alert } from '../../../web/common/Page';
import { Listing } from '../common/Code';
import { nameOf, type ClassData } from './classData';
import { Dialog } from './Dialog';
import { percent } from './PairList';
import { useLoaded } from './useLoaded';

interface PairDialogProps {
  data: ClassData;
  pair: PairView;
  onClose: () => void;
}

export function PairDialog({ data, pair, onClose }: PairDialogProps): VNode {
  const { value: passages, problem } = useLoaded(async () => {
    const [left, right] = await Promise.all(pair.students.map(data.readWork));
    return matchingPassages(left?.sources ?? [], right?.sources ?? []);
  }, [pair]);
  return (
    <Dialog title="Similar hand-ins, side by side" isWide onClose={onClose}>
      <p class="hint">The passages that match, longest first. Names, texts, comments and layout are disregarded.</p>
      <div class="sides owners">
        {pair.students.map((id, side) => (
          <div>
            <h3 class="clipped">{nameOf(id, data)}</h3>
            <p class="hint">{percent(pair.shares[side] ?? 0)} of its uncommon code is in the other</p>
          </div>
        ))}
      </div>
      {problem && <Alert>{problem}</Alert>}
      {passages?.map((passage) => (
        <div class="sides passage">
          {passage.map(({ file, from, to }) => (
            <Listing file={file} from={from} to={to} place={`lines ${from}–${to}`} />
          ))}
        </div>
      ))}
    </Dialog>
  );
}
