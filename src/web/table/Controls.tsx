import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameView } from '../../contract/game';
import { useShortcut } from '../common/useShortcut';
import { lobbyFragment } from '../route';
import type { TableProps } from './tableProps';

/** Where a player acts. When the focused button goes away, the focus moves on to its successor. */
export function Controls({ children }: { children: ComponentChildren }): VNode {
  const area = useRef<HTMLDivElement>(null);
  const focused = useRef<Element>(null);
  useLayoutEffect(() => {
    if (focused.current?.isConnected !== false || document.activeElement !== document.body) return;
    area.current?.querySelector<HTMLElement>('.primary, .playing-card')?.focus({ preventScroll: true });
  });
  return (
    <div
      class="controls"
      role="group"
      aria-label="Actions"
      ref={area}
      onFocusIn={() => (focused.current = document.activeElement)}
    >
      {children}
    </div>
  );
}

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
      // The first click's answer can arrive before the second half of a double click.
      onClick={({ detail: clickCount }) => clickCount !== 2 && press()}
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

interface DiceControlsProps extends TableProps<GameView> {
  children: ComponentChildren;
}

/** The controls of a game that ends for good. */
export function DiceControls({ view, role, atEnd, children }: DiceControlsProps): VNode | null {
  if (role.as === 'spectator') return null;
  return (
    <Controls>
      {view.status === 'finished' && atEnd ? (
        <a class="button large primary" href={lobbyFragment(view.game)}>
          New game
        </a>
      ) : (
        children
      )}
    </Controls>
  );
}
