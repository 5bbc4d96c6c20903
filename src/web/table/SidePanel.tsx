import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Exchange } from '../api/request';
import { toldEvents } from '../game/telling';
import { RequestList } from './RequestList';
import type { TableProps } from './tableProps';

const MOST_LINES = 120;
const TABS = ['Log', 'API requests'] as const;

export function SidePanel(props: TableProps & { exchanges: Exchange[]; token?: string }): VNode {
  const [shown, setShown] = useState<(typeof TABS)[number]>('Log');
  return (
    <aside class="side-panel card">
      <div class="segments">
        {TABS.map((tab) => (
          <button key={tab} type="button" aria-pressed={tab === shown} onClick={() => setShown(tab)}>
            {tab}
          </button>
        ))}
      </div>
      <div class="scrolls" key={shown} role="region" aria-label={shown} tabIndex={0}>
        {shown === 'Log' ? <Log {...props} /> : <RequestList {...props} />}
      </div>
    </aside>
  );
}

/** Newest first, and never ahead of the table. */
function Log({ view, steps, cursor }: TableProps): VNode {
  const first = Math.max(0, cursor + 1 - MOST_LINES);
  const lines = steps
    .slice(first, cursor + 1)
    .flatMap((step, offset) => toldEvents(step, view.players).map((event) => ({ event, index: first + offset })))
    .slice(-MOST_LINES)
    .reverse();
  return (
    <ol class="log">
      {lines.map(({ event, index }) => (
        <li key={event.seq} data-seq={event.seq} data-type={event.type} class={index === cursor ? 'latest' : undefined}>
          <span class="step-number">{index}</span>
          <span>{event.text}</span>
        </li>
      ))}
    </ol>
  );
}
