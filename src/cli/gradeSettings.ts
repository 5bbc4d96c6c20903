import os from 'node:os';
import { parseClasspath } from '../grader/java/jvm/libraries';
import type { GradeSettings } from '../grader/settings';
import { parseDeck } from '../grader/labs/turtles/cards';
import type { GradingOptions } from './gradingOptions';

export function gradeSettingsOf(options: GradingOptions): GradeSettings {
  const { choose = [], pointTo, deck, strict = false, classpath = '', seed, protection, timeout, jobs } = options;
  return {
    choices: choose,
    pointTo,
    deck: deck === undefined ? undefined : parseDeck(deck),
    strict,
    classpath: parseClasspath(classpath),
    seed,
    protection,
    timeoutSeconds: timeout,
    jobs: jobs ?? os.availableParallelism(),
  };
}
