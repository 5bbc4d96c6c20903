import { getHeapStatistics } from 'node:v8';
import { Enough, walk } from './jsonFault';

/** The most heap that V8 takes for what each sign brings: an object, a list, a key, a value. */
const HEAP_BYTES = { '{': 64, '[': 56, ':': 72, ',': 24 };
const SURELY_FITS_LENGTH = 64 * 1024;
/** Walking is far slower than parsing, and a list that is too long mostly shows it early. */
const WALKED_LENGTH = 512 * 1024;

/** The bytes that one piece of work may count on. */
export function heapBudget(): number {
  return getHeapStatistics().heap_size_limit * 0.75;
}

/** `JSON.parse` cannot be interrupted, so running out of memory in it ends the process, even on a worker thread. */
export function fitsInHeap(json: string): boolean {
  if (json.length < SURELY_FITS_LENGTH) return true;
  let left = heapBudget() - 2 * json.length;
  for (const [sign, bytes] of Object.entries(HEAP_BYTES)) {
    for (let at = json.indexOf(sign); at >= 0 && left > 0; at = json.indexOf(sign, at + 1)) left -= bytes;
  }
  return left > 0;
}

/** The first top-level field whose list has more items than it may, found without building any value. */
export function overlongList(json: string, mostOf: (field: string) => number): string | undefined {
  let overlong: string | undefined;
  let [field, count, depth] = ['', 0, 0];
  let inList = false;
  const onValue = (): void => {
    if (depth !== 2 || !inList || ++count <= mostOf(field)) return;
    overlong = field;
    throw new Enough();
  };
  const open = (isList: boolean) => (): void => {
    onValue();
    if (++depth === 2) inList = isList;
  };
  walk(json.slice(0, WALKED_LENGTH), {
    onObjectProperty(name) {
      if (depth === 1) [field, count] = [name, 0];
    },
    onObjectBegin: open(false),
    onArrayBegin: open(true),
    onLiteralValue: onValue,
    onObjectEnd: () => void depth--,
    onArrayEnd: () => void depth--,
  });
  return overlong;
}
