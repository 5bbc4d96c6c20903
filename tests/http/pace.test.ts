import { setTimeout as sleep } from 'node:timers/promises';
import { Pace } from '../../src/services/pace';

jest.mock('node:timers/promises', () => ({ setTimeout: jest.fn() }));

test.each([1, 4])('a job of weight %i rests twice as long as it has worked, within bounds', async (weight) => {
  jest.mocked(sleep).mockClear();
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  const pace = new Pace(weight);
  for (const work of [0.5, 0.25, 0.75, 3, 500, 0.5]) {
    now += work / weight;
    await pace.rest();
  }
  jest.mocked(performance.now).mockRestore();
  expect(jest.mocked(sleep).mock.calls).toEqual([[3], [6], [20]]);
});
