import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useShortcut } from '../common/useShortcut';

const RESULT_MS = 1000;

interface ActionButtonProps {
  enabled: boolean;
  onPress: () => unknown;
  shortcut?: string;
  class?: string;
  label?: string;
  /** Told when the pointer or the keyboard comes to the button, and when it leaves. */
  onAim?: (aimed: boolean) => void;
  children?: ComponentChildren;
}

/** Never `disabled`, which would drop the keyboard's focus after each move. */
export function ActionButton(props: ActionButtonProps): VNode {
  const { enabled, onPress, onAim, shortcut, label, children, class: look = 'button large primary' } = props;
  const press = (): void => void (enabled && onPress());
  useShortcut(shortcut, press);
  return (
    <button
      type="button"
      class={look}
      aria-label={label}
      aria-disabled={!enabled}
      aria-keyshortcuts={shortcut}
      onClick={press}
      onPointerEnter={({ pointerType }) => onAim?.(pointerType === 'mouse')}
      onPointerLeave={() => onAim?.(false)}
      onFocus={({ currentTarget }) => onAim?.(currentTarget.matches(':focus-visible'))}
      onBlur={() => onAim?.(false)}
    >
      {children}
      {shortcut && <kbd aria-hidden="true">{shortcut}</kbd>}
    </button>
  );
}

/** Leads away from a result, so it wakes only when a press meant for the last move can no longer hit it. */
export function OnwardButton(props: ActionButtonProps): VNode {
  const [isAwake, setAwake] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setAwake(true), RESULT_MS);
    return () => clearTimeout(timer);
  }, []);
  return <ActionButton {...props} enabled={props.enabled && isAwake} />;
}
