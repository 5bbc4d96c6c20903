import { useLayoutEffect, useRef } from 'preact/hooks';

/** Runs `action` on a key, unless the user is typing, is in a dialog or means a browser shortcut. */
export function useShortcut(key: string | undefined, action: () => void, { repeats = false } = {}): void {
  const latest = useRef(action);
  latest.current = action;
  useLayoutEffect(() => {
    if (key === undefined) return undefined;
    const listen = (event: KeyboardEvent): void => {
      if (event.key.toLowerCase() !== key.toLowerCase() || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target instanceof Element && event.target.closest(ownersOf(key))) return;
      event.preventDefault();
      if (repeats || !event.repeat) latest.current();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [key, repeats]);
}

/** The elements that have their own use for the key. An empty field has none for the arrows. */
function ownersOf(key: string): string {
  const isCharacter = key.length === 1;
  return isCharacter
    ? 'dialog, select, textarea, input:not([type=range], [type=checkbox])'
    : 'dialog, select, input:not(:placeholder-shown), .scrolls';
}
