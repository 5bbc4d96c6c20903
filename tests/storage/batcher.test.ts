import { setImmediate as nextTurn } from 'node:timers/promises';
import { batcher } from '../../src/storage/batcher';

test('a batch waits two turns of the event loop for more calls, and no longer', async () => {
  const batches: string[] = [];
  const shouter = batcher((words: readonly string[]) => {
    batches.push(words.join(' '));
    return Promise.resolve(words.map((word) => word.toUpperCase()));
  });
  const answers = [shouter.load('a')];
  // Lets the batch take its place in the next turn first, as it does ahead of requests that are yet to be read.
  await new Promise((resolve) => process.nextTick(resolve));
  for (const word of ['b', 'c']) {
    await nextTurn();
    answers.push(shouter.load(word));
  }
  expect(await Promise.all(answers)).toEqual(['A', 'B', 'C']);
  expect(batches).toEqual(['a b', 'c']);
});
