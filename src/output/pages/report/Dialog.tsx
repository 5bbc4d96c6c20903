import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../../../web/common/Icon';

interface DialogProps {
  title: string;
  isWide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, isWide, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Only closing gives the focus back to what had it.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={`card dialog ${isWide ? 'wide' : ''}`} aria-label={title} onClose={onClose}>
      <header>
        <h2 class="clipped">{title}</h2>
        <button class="key" aria-label="Close" onClick={onClose}>
          <Icon name="cross" />
        </button>
      </header>
      <div class="scrolls stacked" tabIndex={0} role="group" aria-label={title} autofocus>
        {children}
      </div>
    </dialog>
  );
}
