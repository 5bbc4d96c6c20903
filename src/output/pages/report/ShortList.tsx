import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { grouped } from '../../../support/words';

interface ShortListProps<Item> {
  title: string;
  hint?: string;
  /** Stands beside the title. */
  action?: ComponentChildren;
  items: readonly Item[];
  /** How many are shown at first. */
  first: number;
  children: (item: Item) => ComponentChildren;
}

const STEP = 50;

/** A titled list that grows on request, or nothing if there are no items. */
export function ShortList<Item>({ title, hint, action, items, first, children }: ShortListProps<Item>): VNode | null {
  const [length, setLength] = useState(first);
  if (items.length === 0) return null;
  return (
    <section class="short-list" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {action}
      </header>
      {hint && <p class="hint">{hint}</p>}
      <ul>
        {items.slice(0, length).map((item) => (
          <li>{children(item)}</li>
        ))}
      </ul>
      {items.length > length && (
        <button class="more" onClick={() => setLength(length + STEP)}>
          {grouped(items.length - length)} more
        </button>
      )}
    </section>
  );
}
