import { useState } from 'preact/hooks';

const PREFIX = 'tabletop-referee.';

/** What the browser refused to store lasts until the next reload. */
const unstored = new Map<string, unknown>();

export function recall<Value>(key: string): Value | undefined {
  try {
    return (unstored.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') ?? undefined) as Value;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

export function survivesReload(key: string): boolean {
  return !unstored.has(key);
}

/** A state that outlasts the page. */
export function useRemembered<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => recall<Value>(key) ?? initial);
  const change = (next: Value): void => {
    remember(key, next);
    setValue(next);
  };
  return [value, change];
}
