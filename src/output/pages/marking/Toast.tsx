import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Icon } from '../../../web/common/Icon';
import { useShortcut } from '../../../web/common/useShortcut';
import type { LiveClass, LiveState } from './liveClass';

const SHOWN_MS = 10_000;

/** What was just done, and the way to undo it. A failure stays until it is dismissed. */
export function Toast({ live, state: { notice, failure, undoable } }: { live: LiveClass; state: LiveState }): VNode {
  const undo = (): void => void live.undoLast();
  useShortcut('u', undo);
  // Not a frame later, by when the last notice's timer could have cleared this one.
  useLayoutEffect(() => {
    const timer = setTimeout(() => notice && live.tell(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  const dismiss = (onClick: () => void): VNode => (
    <button aria-label="Dismiss" onClick={onClick}>
      <Icon name="cross" />
    </button>
  );
  return (
    <div class="toasts">
      {failure && (
        <div class="toast shown problem">
          <p role="alert">{failure.text}</p>
          {dismiss(() => live.fail(undefined))}
        </div>
      )}
      <div class={`toast ${notice ? 'shown' : ''}`}>
        <p role="status">{notice?.text}</p>
        {notice && notice.text === undoable.at(-1)?.text && (
          <button class="button small" aria-keyshortcuts="U" onClick={({ detail: clicks }) => clicks < 2 && undo()}>
            Undo <kbd aria-hidden="true">U</kbd>
          </button>
        )}
        {notice && dismiss(() => live.tell(undefined))}
      </div>
    </div>
  );
}
