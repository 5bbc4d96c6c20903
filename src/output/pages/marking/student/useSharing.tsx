import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { StudentRow } from '../../../../contract/marking';
import { counted } from '../../../../support/words';
import { useShortcut } from '../../../../web/common/useShortcut';

const NAMED = 20;

export interface Sharing {
  /** Those who are to get the same decision. */
  readonly others: readonly StudentRow[];
  readonly checkbox?: VNode;
  readonly reset: () => void;
}

/** Ticking takes those who share the cause as they are then, so nobody joins or changes unseen. */
export function useSharing(alike: readonly StudentRow[], shortcut?: string): Sharing {
  const [ticked, setTicked] = useState<readonly StudentRow[]>();
  const shown = ticked ?? alike;
  const toggle = (): void => setTicked(ticked ? undefined : alike);
  useShortcut(shown.length > 0 ? shortcut : undefined, toggle);
  const names = shown.slice(0, NAMED).map(({ name }) => name);
  const checkbox = (
    <div class="sharing">
      <label class="switch">
        <input type="checkbox" checked={ticked !== undefined} aria-keyshortcuts={shortcut} onChange={toggle} />
        Also the {counted(shown.length, 'other')} with the same cause
        {shortcut && <kbd aria-hidden="true">{shortcut}</kbd>}
      </label>
      {ticked && (
        <p class="hint">
          {names.join(' · ')} {shown.length > NAMED && '…'}
        </p>
      )}
    </div>
  );
  return { others: ticked ?? [], checkbox: shown.length > 0 ? checkbox : undefined, reset: () => setTicked(undefined) };
}
