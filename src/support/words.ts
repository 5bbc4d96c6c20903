/** "1 step", "6,000 rolls". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

/** Digits in groups of three, whatever the machine's locale. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function clipped(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).toWellFormed()}…`;
}

export function clippedList<Item>(items: readonly Item[], length: number): (Item | '…')[] {
  return items.length <= length ? [...items] : [...items.slice(0, length), '…'];
}

const SHOWN_ITEMS = 12;
const SHOWN_DEPTH = 3;

/** Any JSON value as a short piece of a message, however large or deep it is. */
export function shown(value: unknown): string {
  return clipped(JSON.stringify(abridged(value, SHOWN_ITEMS)) ?? 'nothing', 80);
}

/** A copy with long lists, long texts and deep nesting cut off, so that a runaway value stays out of reports. */
export function abridged(value: unknown, items: number, depth = SHOWN_DEPTH): unknown {
  if (typeof value === 'string') return clipped(value, 200);
  if (typeof value !== 'object' || value === null) return value;
  if (depth === 0) return '…';
  if (Array.isArray(value)) return clippedList(value, items).map((item) => abridged(item, items, depth - 1));
  const entries = Object.entries(value).slice(0, items);
  return Object.fromEntries(entries.map(([key, item]) => [key, abridged(item, items, depth - 1)]));
}
