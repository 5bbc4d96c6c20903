import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { offerRematch } from '../lobby/entries';
import { OnwardButton } from './ActionButton';
import { PastNotice } from './PastNotice';
import type { TableProps } from './tableProps';

/** A system counts clicks up to half a second apart as one double click, but people roll twice on purpose that fast. */
const DOUBLE_CLICK_MS = 300;

/** Where a player acts. When the focused button goes away, the focus moves on to its successor. */
export function Controls({ children, ...table }: TableProps & { children: ComponentChildren }): VNode {
  const area = useRef<HTMLDivElement>(null);
  const focused = useRef<Element>(null);
  useLayoutEffect(() => {
    if (focused.current?.isConnected !== false || document.activeElement !== document.body) return;
    area.current?.querySelector<HTMLElement>('.primary, .playing-card, .die-button')?.focus({ preventScroll: true });
  });

  // The first click's answer can arrive, and change the buttons, before the second half of a double click.
  const clickedAt = useRef(-Infinity);
  function dropSecondHalf(click: MouseEvent): void {
    if (click.detail > 1 && click.timeStamp - clickedAt.current < DOUBLE_CLICK_MS) {
      click.preventDefault();
      click.stopPropagation();
    } else clickedAt.current = click.timeStamp;
  }

  return (
    <div
      class="controls"
      role="group"
      aria-label="Actions"
      ref={area}
      onFocusIn={() => (focused.current = document.activeElement)}
      onClickCapture={dropSecondHalf}
      onKeyDown={(press) => press.repeat && press.key === 'Enter' && press.preventDefault()}
    >
      {choicesOf(table, children)}
    </div>
  );
}

function choicesOf(table: TableProps, moves: ComponentChildren): ComponentChildren {
  const { view, role, atEnd, isPast } = table;
  if (isPast) return <PastNotice {...table} />;
  if (role.as === 'spectator') return null;
  if (view.legalActions.length > 0 || !atEnd) return moves;
  return (
    <OnwardButton enabled onPress={() => offerRematch(view)}>
      New game
    </OnwardButton>
  );
}
