import type { Command } from 'commander';
import { DEFAULT_SEED, DEFAULT_TIMEOUT_SECONDS, LABS } from '../handins/settings';
import { DEFAULTS } from '../rules/defaults';
import { POINT_RULES } from '../rules/turtles/state';
import type { GradeOptions } from './gradeRun';
import { addReportOptions } from './reportOptions';
import { studentsOption } from './studentsOption';
import { wholeNumber } from './wholeNumber';

const DEFAULT_OUT = 'marks';

const HELP = `
A download from Canvas, Moodle, Gradescope, Blackboard or Teams is a class,
zipped or not. Any other folder or zip is one student, unless --students says so.

Examples:
  referee grade submissions.zip --gradebook sheet.csv --assignment "Labb 1" --out marks
  referee grade class --students subfolders --rubric rubric.yaml --format csv
  referee grade anna

Exit status: 0 if all pass, 1 if something is wrong, 2 if something could not
be checked and nothing is known to be wrong.

The students' code runs with your rights. Grade in a container.`;

export function addGradeCommand(program: Command): void {
  const command = program
    .command('grade')
    .description("compile, run and grade students' Java hand-ins (needs a JDK, 17 or later)")
    .argument('<paths...>', "a platform's download, or students' folders or zips")
    .option('--out <folder>', `write the report, feedback and marks here (default with --gradebook: ${DEFAULT_OUT})`)
    .option('--gradebook <file>', 'fill in this Canvas gradebook or Moodle grading worksheet')
    .option('--assignment <name>', "the gradebook's column, if there are several")
    .option('--rubric <file>', 'mark by this rubric (see: referee rubric)')
    .addOption(studentsOption());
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
    .option(
      '--seed <number>',
      "draw another sample of the students' rolls and shuffles",
      wholeNumber(1, 1e9),
      DEFAULT_SEED,
    )
    .option('--require-sandbox', 'grade nothing where the sandbox does not work')
    .option(
      '--timeout <seconds>',
      "the time for one call into a student's code",
      wholeNumber(1, 3600),
      DEFAULT_TIMEOUT_SECONDS,
    )
    .option('--jobs <count>', 'hand-ins graded at once (default: one a core)', wholeNumber(1, 256))
    .addHelpText('after', HELP)
    .action(async (paths: string[], options: GradeOptions) => {
      const { runGrade } = await import('./gradeRun');
      const out = options.out ?? (options.gradebook === undefined ? undefined : DEFAULT_OUT);
      // An autograder's folder is one student's, who could otherwise pose as a class and get the sum of its scores.
      const students = options.students === 'auto' && options.format === 'gradescope' ? 'folders' : options.students;
      await runGrade(paths, { ...options, out, students });
    });
}
