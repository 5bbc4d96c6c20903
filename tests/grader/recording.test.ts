import { GraderTrouble } from '../../src/grader/java/jvm/graderTrouble';
import { StudentJvm, type Program } from '../../src/grader/java/jvm/studentJvm';

const PROGRAM = { classes: {}, errors: [], entry: { binaryName: 'Sum' }, types: [] } as unknown as Program;

/** A JVM whose probe asks for two numbers and adds them. `greeting` is part of its first question. */
function adder(history = { hasDied: false, hasVaried: false }) {
  const state = { requests: [] as unknown[], greeting: 1, history };
  let replies: number[] = [];
  const hashOf = (count: number) => (count === 0 ? 0 : 10 * state.greeting + count);
  const ask = (request: number | { replies: number[] }) => {
    replies = typeof request === 'number' ? [...replies, request] : [...request.replies];
    state.requests.push(typeof request === 'number' ? request : [...replies]);
    const { length } = replies;
    const message =
      length < 2
        ? { question: length, hashAfter: hashOf(length + 1) }
        : { status: 'completed', observations: replies[0] + replies[1] };
    return Promise.resolve({ ...message, hashBefore: hashOf(length) });
  };
  const start = () => ({ ask, stop: () => Promise.resolve() }) as never;
  const jvm = new StudentJvm({ start, seed: 1, timeoutSeconds: 5, history, resources: [] });
  const add = (numbers: number[], seed?: number) =>
    jvm.observe(PROGRAM, 'add', { seed, answer: (index: number) => numbers[index] });
  return { state, add };
}

test('a probe runs only from where its replies are new', async () => {
  const { state, add } = adder();
  expect(await add([1, 2])).toEqual({ status: 'completed', observations: 3 });
  expect(state.requests.splice(0)).toEqual([[], 1, 2]);

  expect(await add([1, 2])).toEqual({ status: 'completed', observations: 3 });
  expect(state.requests).toEqual([]);

  expect(await add([1, 5])).toMatchObject({ observations: 6 });
  expect(await add([4, 5])).toMatchObject({ observations: 9 });
  expect(state.requests).toEqual([[1, 5], [4], 5]);
});

test('another seed is another run', async () => {
  const { state, add } = adder();
  await add([1, 2]);
  await add([1, 2], 2);
  expect(state.requests).toEqual([[], 1, 2, [], 1, 2]);
});

test('a program that does not repeat itself is graded anew, with every run made in full', async () => {
  const first = adder();
  await first.add([1, 2]);
  first.state.greeting = 2;
  await expect(first.add([1, 5])).rejects.toThrow(GraderTrouble);

  const { state, add } = adder(first.state.history);
  await add([1, 2]);
  state.greeting = 2;
  expect(await add([1, 2])).toMatchObject({ observations: 3 });
  expect(state.requests).toEqual([[], 1, 2, [], 1, 2]);
});
