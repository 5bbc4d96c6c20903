import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Icon } from '../../../web/common/Icon';
import { useShortcut } from '../../../web/common/useShortcut';
import type { LiveClass, LiveState } from './liveClass';

const SHOWN_MS = 10_000;

/** What was just done, and the way to undo it. A problem stays until it is dismissed. */
export function Toast({ live, state: { notice, undoable } }: { live: LiveClass; state: LiveState }): VNode {
  const last = undoable.at(-1);
  const undo = (): void => void live.undoLast();
  useShortcut('u', undo);
  useEffect(() => {
    if (!notice || notice.isProblem) return undefined;
    const timer = setTimeout(() => live.tell(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <div class={`toast ${notice ? 'shown' : ''} ${notice?.isProblem ? 'problem' : ''}`}>
      <p role="status">{notice?.text}</p>
      {last && notice?.text === last.text && (
        <button class="button small" aria-keyshortcuts="U" onClick={({ detail: clicks }) => clicks < 2 && undo()}>
          Undo <kbd aria-hidden="true">U</kbd>
        </button>
      )}
      {notice && (
        <button aria-label="Dismiss" onClick={() => live.tell(undefined)}>
          <Icon name="cross" />
        </button>
      )}
    </div>
  );
}
