import type { Command } from 'commander';
import { PROTECTIONS } from '../grader/settings';
import type { GradeOptions } from './gradeRun';
import { addGradingOptions } from './gradingOptions';
import { addReportOptions } from './reportOptions';
import { studentsOption } from './studentsOption';

const DEFAULT_OUT = 'marks';

const HELP = `
A download from Canvas, Moodle, Gradescope, Blackboard or Teams is a class,
zipped or not. Any other folder or zip is one student, unless --students says so.

Examples:
  referee grade submissions.zip --gradebook sheet.csv --assignment "Labb 1" --out marks
  referee grade class --students subfolders --rubric rubric.yaml --format csv
  referee grade anna

Exit status: 0 if everyone has a pass or full marks, 1 if someone has less,
2 if a mark is still open and nobody is known to have less.

Students' code runs in a sandbox where one works (Linux with bubblewrap).
Elsewhere a guard keeps it from files, the network and other programs.`;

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
  addGradingOptions(addReportOptions(command))
    .option(
      '--choose <name>',
      'of several candidates, take this class or one in this file or folder (repeatable)',
      (choice: string, earlier: string[] = []) => [...earlier, choice],
    )
    .addOption(
      command
        .createOption('--protection <kind>', "what contains the students' code (default: sandbox, or else guard)")
        .choices(PROTECTIONS),
    )
    .addOption(
      command
        .createOption('--require-sandbox', 'grade nothing where the sandbox does not work')
        .conflicts('protection'),
    )
    .addHelpText('after', HELP)
    .action(async (paths: string[], options: GradeOptions & { requireSandbox?: boolean }) => {
      const { runGrade } = await import('./gradeRun');
      const out = options.out ?? (options.gradebook === undefined ? undefined : DEFAULT_OUT);
      // An autograder's folder is one student's, who could otherwise pose as a class and get the sum of its scores.
      const students = options.students === 'auto' && options.format === 'gradescope' ? 'folders' : options.students;
      const protection = options.requireSandbox ? 'sandbox' : options.protection;
      await runGrade(paths, { ...options, out, students, protection });
    });
}
