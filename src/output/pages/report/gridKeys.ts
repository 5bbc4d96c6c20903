const STEPS: Record<string, readonly [rows: number, columns: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** Moves the focus between the buttons of a table that has one in each cell. */
export function moveInGrid(table: HTMLTableElement, event: KeyboardEvent): void {
  const step = STEPS[event.key];
  const cell = cellOf(event);
  if (!step || !cell || event.altKey || event.metaKey) return;
  event.preventDefault();
  const { cells } = nearest(table.rows, (cell.parentElement as HTMLTableRowElement).rowIndex + step[0]);
  nearest(cells, cell.cellIndex + step[1])
    .querySelector('button')
    ?.focus();
}

/** The grid is one stop for Tab: the button that last had the focus, or else the first. */
export function keepOneTabStop(table: HTMLTableElement): void {
  const last = table.querySelector<HTMLElement>('button[tabindex="0"]');
  const stop = table.querySelector<HTMLElement>('button:focus') ?? last ?? table.querySelector('button');
  if (last) last.tabIndex = -1;
  if (stop) stop.tabIndex = 0;
}

function cellOf({ target }: Event): HTMLTableCellElement | null {
  return (target as Element).closest('td, th');
}

function nearest<Item extends Element>(items: HTMLCollectionOf<Item>, index: number): Item {
  return items[Math.max(0, Math.min(items.length - 1, index))] as Item;
}
