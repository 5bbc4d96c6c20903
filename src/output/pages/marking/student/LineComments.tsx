import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { groupBy } from '../../../../support/groupBy';
import type { Place, SourceTools } from '../../report/SourcePane';
import { focusEvidence } from '../../report/StudentPanel';
import { useMarking } from '../markingContext';
import { draftKey, useDraft } from '../useDraft';
import { CommentField } from './CommentField';
import type { Desk } from './useDesk';

/** The comments under the lines of the source, and the form for one more. */
export function useLineComments(desk: Desk): SourceTools {
  const { drafts } = useMarking();
  const [open, setOpen] = useState<Place>({});
  const standing = desk.work.value?.decisions.filter(({ state, line }) => state === 'in-force' && line) ?? [];
  const byPlace = groupBy(standing, ({ file, line }) => `${line} ${file}`);
  return {
    onComment: setOpen,
    below(file, line) {
      const comments = byPlace.get(`${line} ${file}`);
      const isOpen = open.file === file && open.line === line;
      const hasForm = isOpen || drafts.has(draftKey({ file, line }, desk.student.id));
      if (!comments && !hasForm) return undefined;
      return (
        <div class="below-line stacked">
          {comments?.map(({ by, comment }) => (
            <p class="teacher message">
              <strong>{by}:</strong> {comment}
            </p>
          ))}
          {hasForm && <LineForm desk={desk} place={{ file, line }} isCalled={isOpen} onClose={() => setOpen({})} />}
        </div>
      );
    },
  };
}

interface LineFormProps {
  desk: Desk;
  place: Required<Place>;
  /** Otherwise it is there only for its unsent text, and leaves the focus alone. */
  isCalled: boolean;
  onClose: () => void;
}

function LineForm({ desk, place, isCalled, onClose }: LineFormProps): VNode {
  const [text, setText] = useDraft(place, desk.student.id);
  const close = (): void => {
    setText('');
    onClose();
    focusEvidence();
  };
  const comment = text.trim();
  const save = (): void => void (comment && desk.decide([{ ...place, comment }]).then((isSaved) => isSaved && close()));
  return (
    <div
      class="decision"
      role="group"
      aria-label={`Comment on line ${place.line}`}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <CommentField text={text} summons={Number(isCalled)} onText={setText} onSave={save} />
      <div class="row">
        <button class="button small primary" aria-disabled={!comment} onClick={save}>
          Comment <kbd aria-hidden="true">Ctrl+Enter</kbd>
        </button>
        <button class="button small quiet" onClick={close}>
          Cancel
        </button>
      </div>
    </div>
  );
}
