import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { WordedHandIn } from '../../../src/grader/grader';
import { CLASSES, DIE, doing, edited, filesOf, gradeAll, lostBy, open, resultOf } from './grader';
import { jvmWith, showing } from './machine';

const ENDLESS = {
  loops: ['while (true) {}', /increaseScore\(\) did not return within 1 s/],
  waitsForEver: ['new java.util.concurrent.Semaphore(0).acquire();', /did not return within 1 s/],
  waitsForPipe: ['java.nio.channels.Pipe.open().source().read(java.nio.ByteBuffer.allocate(1));', /did not return/],
} as const;

/** Another limit stops these, which the clock must not reach first on a slow machine. */
const STOPPED_OTHERWISE = {
  exits: ['System.exit(0);', /called System.exit \(Player.java, line 18\)/],
  halts: ['Runtime.getRuntime().halt(3);', /ended the Java process \(status 3\)/],
  reads: ['new java.util.Scanner(System.in).nextLine();', /waits for keyboard input/],
  floods: ['while (true) System.out.println("again and ".repeat(99));', /printed more than 4 MB/],
  hoards: [
    'class Hoard { static Object[] last; } while (true) Hoard.last = new Object[] {Hoard.last, new long[1 << 22]};',
    /used up all its memory/,
  ],
  recurses: ['increaseScore();', /StackOverflowError/],
  throws: ['throw new Exception("inte klar än");', /inte klar än \(Player.java, line 18\)/],
} as const;

const UNRULY = { ...ENDLESS, ...STOPPED_OTHERWISE };
const handInsOf = (programs: Partial<typeof UNRULY>) =>
  Object.fromEntries(Object.entries(programs).map(([name, [code]]) => [name, doing(code)]));

describe('unruly programs', () => {
  let graded: Record<string, WordedHandIn>;

  beforeAll(async () => {
    const rollLoops = { ...CLASSES, 'Die.java': edited(DIE, 'value = random', 'while (sides > 0) value = random') };
    graded = {
      ...(await gradeAll({ ...handInsOf(ENDLESS), rollLoops }, { timeoutSeconds: 1 })),
      ...(await gradeAll(handInsOf(STOPPED_OTHERWISE), { timeoutSeconds: 30 })),
    };
  }, 300_000);

  test.each(Object.entries(UNRULY))('one that %s loses only the check that it disturbs', (name, [, says]) => {
    const verdict = ['recurses', 'throws'].includes(name) ? 'fail' : 'invalid';
    expect(lostBy(graded[name])).toEqual(['Player: increaseScore']);
    expect(resultOf(graded[name])).toMatchObject({ verdict, message: expect.stringMatching(says) });
    expect(resultOf(graded[name])).toMatchObject({ file: 'Player.java', line: 18 });
  });

  test('a loop in roll is charged to the die', () => {
    expect(resultOf(graded.rollLoops, 'Die: roll')).toMatchObject({ verdict: 'invalid', file: 'Die.java', line: 12 });
    expect(lostBy(graded.rollLoops).filter((name) => name.startsWith('Player'))).toEqual([]);
  });
});

test('time spent waiting for a busy processor is not held against a program', async () => {
  const threads = 'java.lang.management.ManagementFactory.getThreadMXBean()';
  const computesOnce = doing(`if (System.setProperty("computed", "") == null) {
    ${showing('computing')}
    for (long end = ${threads}.getCurrentThreadCpuTime() + 1_000_000_000; ${threads}.getCurrentThreadCpuTime() < end; );
  }`);
  const core = /^Cpus_allowed_list:\s+(\d+)/m.exec(readFileSync('/proc/self/status', 'utf8'))![1];
  const grader = await open({ timeoutSeconds: 2 });
  const grading = grader.grade(filesOf(computesOnce));
  execFileSync('taskset', ['--all-tasks', '--cpu-list', '--pid', core, String(await jvmWith('computing'))]);
  const rivals = [1, 2, 3].map(() =>
    spawn('taskset', ['--cpu-list', core, 'sha1sum', '/dev/zero'], { timeout: 60_000 }),
  );
  try {
    expect(lostBy(await grading)).toEqual([]);
  } finally {
    for (const rival of rivals) rival.kill();
    await grader.close();
  }
});
