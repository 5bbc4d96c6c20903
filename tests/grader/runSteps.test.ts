import type { Check, Step } from '../../src/grader/engine/check';
import { runSteps } from '../../src/grader/engine/runSteps';
import { pass, undecided } from '../../src/grader/engine/verdict';
import { GraderTrouble } from '../../src/grader/java/jvm/graderTrouble';
import { say, verbatim } from '../../src/messages/message';
import { word } from '../../src/messages/wording';

const run = async (...checks: Check[]) =>
  [...(await runSteps(checks, {} as never))].map(([name, { status, message, graderFault }]) =>
    [name, status, word(message), graderFault ? 'our fault' : ''].join('|'),
  );
const saying = (requirement: string, step: Step<string>, needs = [step]): Check => ({
  requirement,
  needs,
  run: (context) => pass(verbatim(context.resultOf(step))),
});

test('a step that several checks need runs once', async () => {
  let runs = 0;
  const shared = { run: () => `run ${++runs}` };
  expect(await run(saying('a', shared), saying('b', shared))).toEqual(['a|pass|run 1|', 'b|pass|run 1|']);
});

test('a check runs after one that it needs, and keeps its place in the report', async () => {
  const order: string[] = [];
  const logged = (requirement: string, ...needs: Check[]): Check => ({
    requirement,
    needs,
    run: () => pass(verbatim(String(order.push(requirement)))),
  });
  const needed = logged('needed');
  expect(await run(logged('needing', needed), needed)).toEqual(['needing|pass|2|', 'needed|pass|1|']);
});

test('a result that a check did not declare is refused, even if it is there', async () => {
  const step = { run: () => 'seen' };
  const [, undeclared] = await run(saying('a', step), saying('b', step, []));
  expect(undeclared).toMatch(/^b\|invalid\|.*not among its needs/);
});

test('a fault in a step is owned up to by the checks that need it, and by no others', async () => {
  const broken = { run: () => Promise.reject(new TypeError('x is not iterable')) };
  expect(await run(saying('a', broken), saying('b', { run: () => 'fine' }))).toEqual([
    expect.stringMatching(/^a\|invalid\|The grader itself failed here \(x is not iterable\).*\|our fault$/),
    'b|pass|fine|',
  ]);
});

test("a fault in a check's Java is ours too", async () => {
  const broke = undecided(say('handIn.fixFirst'), say('java.notDriven', { name: 'Die', cause: 'a bug' }));
  expect(await run({ requirement: 'a', run: () => broke })).toEqual([expect.stringMatching(/a bug\|our fault$/)]);
});

test("the machine's trouble becomes no verdict", async () => {
  const trouble = new GraderTrouble('Java was killed.');
  await expect(run(saying('a', { run: () => Promise.reject(trouble) }))).rejects.toBe(trouble);
});
