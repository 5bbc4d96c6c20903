import os from 'node:os';
import { parseClasspath } from '../handins/jvm/libraries';
import type { GradeSettings } from '../handins/settings';
import { parseDeck } from '../handins/turtles/cards';
import type { GradingOptions } from './gradingOptions';

export function gradeSettingsOf(options: GradingOptions): GradeSettings {
  const { choose = [], pointTo, deck, strict = false, classpath = '', seed, requireSandbox, timeout, jobs } = options;
  return {
    choices: choose,
    pointTo,
    deck: deck === undefined ? undefined : parseDeck(deck),
    strict,
    classpath: parseClasspath(classpath),
    seed,
    requireSandbox,
    timeoutSeconds: timeout,
    jobs: jobs ?? os.availableParallelism(),
  };
}
