import os from 'node:os';
import { gradeFolders } from '../handins/gradeFolders';
import { parseClasspath } from '../handins/jvm/libraries';
import type { GradeSettings, LabName } from '../handins/settings';
import { parseDeck } from '../handins/turtles/cards';
import type { PointTo } from '../rules/turtles/state';
import { UserError } from '../support/userError';
import { printReport } from './printReport';
import { withProgress } from './progress';
import type { ReportOptions } from './reportOptions';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

export interface GradeOptions extends ReportOptions {
  readonly lab?: LabName;
  readonly choose?: string[];
  readonly pointTo: PointTo;
  readonly deck?: string;
  readonly strict?: boolean;
  readonly classpath?: string;
  readonly seed: string;
  readonly requireSandbox?: boolean;
  readonly timeout: string;
  readonly jobs?: string;
}

export async function runGrade(folders: readonly string[], options: GradeOptions): Promise<void> {
  const settings = settingsOf(options);
  const warnings: string[] = [];
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  for (const name of STOP_SIGNALS) process.once(name, interrupt);
  try {
    const report = await withProgress('hand-ins', folders.length, (onProgress) =>
      gradeFolders(folders, settings, {
        onProgress,
        onWarning: (warning) => warnings.push(warning),
        signal: interruption.signal,
      }),
    );
    printReport(report, options);
    for (const warning of warnings) console.error(`Warning: ${warning}`);
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, interrupt);
  }
}

function settingsOf(options: GradeOptions): GradeSettings {
  const {
    lab,
    choose = [],
    pointTo,
    deck,
    strict = false,
    classpath = '',
    seed,
    requireSandbox,
    timeout,
    jobs,
  } = options;
  return {
    lab,
    choices: choose,
    pointTo,
    deck: deck === undefined ? undefined : parseDeck(deck),
    strict,
    classpath: parseClasspath(classpath),
    seed: wholeNumber('--seed', seed, 1_000_000_000),
    requireSandbox,
    timeoutSeconds: wholeNumber('--timeout', timeout, 3600),
    jobs: jobs === undefined ? os.availableParallelism() : wholeNumber('--jobs', jobs, 256),
  };
}

function wholeNumber(flag: string, text: string, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= max) return Number(text);
  throw new UserError(`${flag} takes a whole number from 1 to ${max}, not "${text}".`);
}
