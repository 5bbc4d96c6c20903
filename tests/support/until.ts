import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until `probe` gives something. The limit only keeps a broken test from hanging. */
export async function until<T>(probe: () => T | Promise<T>) {
  for (let attempt = 0; attempt < 3000; attempt++) {
    const found = await probe();
    if (found) return found;
    await sleep(20);
  }
  throw new Error(`Never came true: ${probe}`);
}
