import type { Command } from 'commander';
import { PIG_FORMATS, type EvaluateOptions, type TournamentCommandOptions } from './pigOptions';
import { semicolonsOption } from './semicolonsOption';

const HELP = `
A strategy is a JSON file such as {"holdAt": 20}, or one of the words optimal,
keepPace and holdAtN (holdAt20, holdAt25...).

Examples:
  referee pig evaluate mine.json --opponent holdAt20
  referee pig tournament strategies optimal --format csv --output ranking.csv`;

export function addPigCommand(program: Command): void {
  const pig = program.command('pig').description('compare Pig strategies exactly, with no luck involved');
  pig.addHelpText('afterAll', HELP);

  const evaluate = pig
    .command('evaluate')
    .description("show a strategy's chances of winning and its costliest mistakes")
    .argument('<strategy>', 'a strategy, or "-" for standard input')
    .option('--opponent <strategy>', 'the strategy to play against', 'optimal');
  addOutputOptions(evaluate).action(async (strategy: string, options: EvaluateOptions) => {
    const { runEvaluate } = await import('./pigRun');
    await runEvaluate(strategy, options);
  });

  const tournament = pig
    .command('tournament')
    .description('play every pair of strategies and rank them')
    .argument('<strategies...>', 'strategies, or folders of strategy files')
    .option('--matrix <file>', "also write every pair's win probability to this CSV file");
  addOutputOptions(tournament).action(async (strategies: string[], options: TournamentCommandOptions) => {
    const { runTournament } = await import('./pigRun');
    await runTournament(strategies, options);
  });
}

function addOutputOptions(command: Command): Command {
  return command
    .addOption(command.createOption('--format <format>', "the result's format").choices(PIG_FORMATS).default('text'))
    .option('--output <file>', 'write the result to this file, as UTF-8')
    .addOption(semicolonsOption());
}
