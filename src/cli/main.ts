#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { packageVersion } from '../support/packageFiles';
import { UserError } from '../support/userError';
import { addCheckCommand } from './check';
import { addDatabaseCommands } from './databaseCommands';
import { addGradeCommand } from './grade';
import { addPigCommand } from './pig';
import { addReviewCommand } from './review';
import { addRubricCommand } from './rubric';
import { addScenariosCommand } from './scenarios';
import { addServeCommand } from './serve';

/** Exit status 1 means "the work is wrong", so a command that could not do its job exits with 2. */
const COULD_NOT_RUN = 2;

const program = new Command('referee')
  .description('Referees and grades the Speeding Turtles and dice programming labs.')
  .version(packageVersion())
  .showHelpAfterError('(add --help for usage)')
  .exitOverride();

addServeCommand(program);
addCheckCommand(program);
addScenariosCommand(program);
addGradeCommand(program);
addReviewCommand(program);
addRubricCommand(program);
addPigCommand(program);
addDatabaseCommands(program);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : COULD_NOT_RUN;
    return;
  }
  console.error(error instanceof UserError ? error.message : error);
  process.exitCode = COULD_NOT_RUN;
});
