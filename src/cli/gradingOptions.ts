import type { Command } from 'commander';
import { DEFAULT_SEED, DEFAULT_TIMEOUT_SECONDS, LABS, type LabName, type Protection } from '../grader/settings';
import { DEFAULTS } from '../rules/defaults';
import { POINT_RULES, type PointTo } from '../rules/turtles/state';
import { wholeNumber } from './wholeNumber';

export interface GradingOptions {
  readonly lab?: LabName;
  readonly pointTo: PointTo;
  readonly deck?: string;
  readonly strict?: boolean;
  readonly classpath?: string;
  readonly seed: number;
  readonly timeout: number;
  readonly jobs?: number;
  /** These two are `grade`'s alone. */
  readonly choose?: string[];
  readonly protection?: Protection;
}

/** What decides a verdict, in `grade` and in `serve` alike. */
export function addGradingOptions(command: Command): Command {
  return command
    .addOption(command.createOption('--lab <lab>', 'the lab (default: told from the classes)').choices(LABS))
    .addOption(
      command
        .createOption('--point-to <rule>', "turtles: who gets a race's point")
        .choices(POINT_RULES)
        .default(DEFAULTS.pointTo),
    )
    .option(
      '--deck <cards>',
      'turtles: require this deck, "standard" or a list like "3x*+1,2x*-1,RED+2" (default: any)',
    )
    .option('--strict', 'fail a departure from a ruling, which is otherwise a note')
    .option('--classpath <paths>', 'the libraries that the course allows: jars and folders, as for java')
    .option(
      '--seed <number>',
      "draw another sample of the students' rolls and shuffles",
      wholeNumber(1, 1e9),
      DEFAULT_SEED,
    )
    .option(
      '--timeout <seconds>',
      "the time for one call into a student's code",
      wholeNumber(1, 3600),
      DEFAULT_TIMEOUT_SECONDS,
    )
    .option('--jobs <count>', 'hand-ins graded at once (default: one a core)', wholeNumber(1, 256));
}
