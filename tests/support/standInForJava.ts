import { once } from 'node:events';
import { gradeAttempt } from '../../src/course/record/gradeAttempt';
import { verbatim } from '../../src/messages/message';
import { HandInWorkers } from '../../src/services/handIns/handInWorkers';
import type { HandInSettings } from '../../src/services/handIns/intake';
import { markHandIn } from '../../src/services/handIns/markHandIn';
import { standInGrade } from '../course/standInGrader';
import { COURSE_KEY } from './handIns';

export const HAND_INS: HandInSettings = {
  grading: { pointTo: 'lastMover', strict: false, seed: 1, choices: [], timeoutSeconds: 5, jobs: 1 },
  courseKey: COURSE_KEY,
  keepSource: false,
};

/** Takes the JVM's place in this process's services. All around it is real. */
export function standInForJava() {
  let gate = Promise.resolve();
  let release = () => {};
  afterEach(() => release());
  async function passGate(signal: AbortSignal) {
    if (!signal.aborted) await Promise.race([gate, once(signal, 'abort')]);
    signal.throwIfAborted();
  }
  const java = {
    /** The students whose grading has begun, in order. */
    begun: [] as string[],
    /** How many times an attempt's Java has been run. */
    gradings: 0,
    /** Holds up all grading until the function that it returns is called. */
    hold() {
      gate = new Promise((resolve) => (release = resolve));
      java.begun.length = 0;
      return release;
    },
  };
  jest.spyOn(HandInWorkers.prototype, 'open').mockResolvedValue();
  jest.spyOn(HandInWorkers.prototype, 'requireJdk').mockResolvedValue();
  jest.spyOn(HandInWorkers.prototype, 'grade').mockImplementation(async (order, _settings, signal) => {
    java.begun.push(order.student);
    await passGate(signal);
    return markHandIn(order, { grade: judge });
  });
  jest.spyOn(HandInWorkers.prototype, 'gradeAttempt').mockImplementation(async ({ order }, signal) => {
    await passGate(signal);
    return gradeAttempt(order, { grade: (files, criteria) => (java.gradings++, standInGrade(files, criteria)) }, '1');
  });
  return java;
}

/** Every result names the files that were graded, and cites the first one's second line. */
async function judge(files, criteria) {
  const graded = await standInGrade(files, criteria);
  const cited = { message: verbatim(files.map(({ path }) => path).join()), place: { file: files[0].path, line: 2 } };
  return { ...graded, verdicts: graded.verdicts.map((verdict) => ({ ...verdict, ...cited })) };
}
