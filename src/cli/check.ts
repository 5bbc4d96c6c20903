import type { Command } from 'commander';
import type { CheckCommandOptions } from './checkRun';
import { addReportOptions } from './reportOptions';
import { studentsOption } from './studentsOption';

const HELP = `
Each folder is one student. A lone folder of student folders is a class.

Examples:
  referee check trace.json
  java Harness | referee check --require pig-1
  referee check class --require pig-1 --format csv --output marks.csv

Exit status: 0 if all pass, 1 if something is wrong, 2 if something could not be
checked and nothing is known to be wrong.`;

export function addCheckCommand(program: Command): void {
  const command = program
    .command('check')
    .description('replay traces under the rules, and name the first wrong step')
    .argument('[paths...]', 'trace files or folders; "-" or none for standard input')
    .option(
      '--require <set>',
      'count each scenario of this set once, and fail a missing one (repeatable)',
      (sets: string, earlier: string[] = []) => [...earlier, ...sets.split(',').map((set) => set.trim())],
    )
    .option('--strict', 'fail a departure from a ruling, which is otherwise a note')
    .addOption(studentsOption());
  addReportOptions(command)
    .addHelpText('after', HELP)
    .action(async (paths: string[], options: CheckCommandOptions) => {
      const { runCheck } = await import('./checkRun');
      await runCheck(paths, options);
    });
}
