import type { Command } from 'commander';
import { DEFAULT_SEED, DEFAULT_TIMEOUT_SECONDS, LABS } from '../handins/settings';
import { DEFAULTS } from '../rules/defaults';
import { POINT_RULES } from '../rules/turtles/state';
import type { GradeOptions } from './gradeRun';
import { addReportOptions } from './reportOptions';

const EXIT_STATUS = `
Exit status: 0 if all pass, 1 if something is wrong, 2 if something could not
be checked and nothing is known to be wrong.

The students' code runs in a sandbox on Linux with bubblewrap. Elsewhere it
runs with your rights, and a warning says so.`;

export function addGradeCommand(program: Command): void {
  const command = program
    .command('grade')
    .description("compile, run and grade students' Java hand-ins (needs a JDK, 17 or later)")
    .argument('<folders...>', 'one hand-in a folder');
  addReportOptions(command)
    .addOption(command.createOption('--lab <lab>', 'the lab (default: told from the classes)').choices(LABS))
    .option(
      '--choose <name>',
      'of several candidates, take this class or one in this file or folder (repeatable)',
      (choice: string, earlier: string[] = []) => [...earlier, choice],
    )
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
    .option('--seed <number>', "draw another sample of the students' rolls and shuffles", String(DEFAULT_SEED))
    .option('--require-sandbox', 'grade nothing where the sandbox does not work')
    .option('--timeout <seconds>', "the time for one call into a student's code", String(DEFAULT_TIMEOUT_SECONDS))
    .option('--jobs <count>', 'hand-ins graded at once (default: one a core)')
    .addHelpText('after', EXIT_STATUS)
    .action(async (folders: string[], options: GradeOptions) => {
      const { runGrade } = await import('./gradeRun');
      await runGrade(folders, options);
    });
}
