import { getHeapStatistics } from 'node:v8';
import { Enough, walk } from './jsonFault';

/** The most heap that V8 takes for what each sign brings: an object, a list, a key, a value. */
const HEAP_BYTES = { '{': 64, '[': 56, ':': 72, ',': 24 };
const SURELY_FITS_LENGTH = 64 * 1024;

/** `JSON.parse` cannot be interrupted, so running out of memory in it ends the process, even on a worker thread. */
export function fitsInHeap(json: string): boolean {
  if (json.length < SURELY_FITS_LENGTH) return true;
  let needed = json.length;
  for (const [sign, bytes] of Object.entries(HEAP_BYTES)) {
    for (let at = json.indexOf(sign); at >= 0; at = json.indexOf(sign, at + 1)) needed += bytes;
  }
  return needed < getHeapStatistics().heap_size_limit * 0.75;
}

/** The first top-level field whose list has more items than it may, found without building any value. */
export function overlongList(json: string, mostOf: (field: string) => number): string | undefined {
  let overlong: string | undefined;
  const onValue = (path: readonly (string | number)[]): void => {
    const [field, index] = path;
    if (typeof field !== 'string' || typeof index !== 'number' || index < mostOf(field)) return;
    overlong = field;
    throw new Enough();
  };
  walk(json, {
    onObjectBegin: (_offset, _length, _line, _column, path) => onValue(path()),
    onArrayBegin: (_offset, _length, _line, _column, path) => onValue(path()),
    onLiteralValue: (_value, _offset, _length, _line, _column, path) => onValue(path()),
  });
  return overlong;
}
