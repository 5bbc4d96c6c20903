import type { Command } from 'commander';
import { LABS, type LabName } from '../grader/settings';

export function addRubricCommand(program: Command): void {
  program
    .command('rubric')
    .description("print a lab's default rubric, to edit and give to grade --rubric")
    .addOption(program.createOption('--lab <lab>', 'the lab').choices(LABS).makeOptionMandatory())
    .addHelpText('after', '\nExample:\n  referee rubric --lab dice > rubric.yaml')
    .action(async ({ lab }: { lab: LabName }) => {
      const { rubricText } = await import('../course/rubric/rubricText');
      process.stdout.write(rubricText(lab));
    });
}
