// A thread's tasks for refusingPool.test.ts.
module.exports = {
  hoard() {
    for (const kept = []; ;) kept.push(new Array(10_000).fill(0.5));
  },
  double: (number) => 2 * number,
};
