import type { VNode } from 'preact';
import { counted, grouped } from '../../../support/words';
import { Icon } from '../../../web/common/Icon';
import { OUTCOMES, OutcomeSign } from '../common/Outcome';

/** Keeps the grid quick, however large the class. */
export const PAGE_SIZE = 100;

const LEGEND = [
  ...(['pass', 'fail', 'invalid', 'not-checked'] as const).map((outcome) => ({
    word: OUTCOMES[outcome].word,
    result: { outcome },
  })),
  { word: 'Note', result: { outcome: 'pass', note: '' } },
  { word: 'Decided', result: { outcome: 'pass', override: { comment: '' } } },
] as const;

interface GridFooterProps {
  count: number;
  page: number;
  onTurn: (page: number) => void;
}

export function GridFooter({ count, page, onTurn }: GridFooterProps): VNode {
  const isPaged = count > PAGE_SIZE;
  const turn = (to: number, label: string, icon: 'back' | 'forward'): VNode => {
    const exists = to >= 0 && to * PAGE_SIZE < count;
    return (
      <button class="key" aria-label={label} aria-disabled={!exists} onClick={() => exists && onTurn(to)}>
        <Icon name={icon} />
      </button>
    );
  };
  return (
    <footer>
      <ul class="legend" aria-hidden="true">
        {LEGEND.map(({ word, result }) => (
          <li>
            <OutcomeSign result={result} /> {word}
          </li>
        ))}
      </ul>
      <span role="status">
        {isPaged
          ? `${grouped(page * PAGE_SIZE + 1)}–${grouped(Math.min(count, (page + 1) * PAGE_SIZE))} of ${grouped(count)}`
          : counted(count, 'student')}
      </span>
      {isPaged && turn(page - 1, 'Previous page', 'back')}
      {isPaged && turn(page + 1, 'Next page', 'forward')}
    </footer>
  );
}
