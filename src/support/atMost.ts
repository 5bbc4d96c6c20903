/** The bound of a large `LRUCache` that is seldom full. With `max`, it would take all its room at the start. */
export function atMost(entries: number): { maxSize: number; sizeCalculation: () => number } {
  return { maxSize: entries, sizeCalculation: () => 1 };
}
