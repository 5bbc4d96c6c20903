import type { Command } from 'commander';
import type { ScenarioFilter } from '../traces/scenarios/scenarios';
import { GAME_KINDS } from '../rules/registry';
import { UserError } from '../support/userError';

const FORMATS = ['json', 'jsonl', 'text'] as const;

interface ScenariosOptions extends ScenarioFilter {
  readonly format: (typeof FORMATS)[number];
}

export function addScenariosCommand(program: Command): void {
  program
    .command('scenarios')
    .description('print the scenarios that a harness plays through a program')
    .addOption(program.createOption('--game <game>', 'only those of this game').choices(GAME_KINDS))
    .option('--set <set>', 'only those of this set, such as pig-1')
    .addOption(
      program
        .createOption('--format <format>', '{"scenarios": […]}, one scenario a line, or a list to read')
        .choices(FORMATS)
        .default('json'),
    )
    .action(printScenarios);
}

async function printScenarios({ format, ...filter }: ScenariosOptions): Promise<void> {
  const { unknownSetMessage } = await import('../traces/requireSets');
  const { listScenarios } = await import('../traces/scenarios/scenarios');
  const unknownSet = unknownSetMessage(filter.set);
  if (unknownSet) throw new UserError(unknownSet);
  const scenarios = listScenarios(filter);
  if (scenarios.length === 0) throw new UserError(`The set ${filter.set} is not for the game ${filter.game}.`);

  const lines = scenarios.map((scenario) => {
    const { set, name, basis, description } = scenario;
    return format === 'text' ? `${name} (${set}, ${basis})\n  ${description}` : JSON.stringify(scenario);
  });
  process.stdout.write(format === 'json' ? `{"scenarios": [\n${lines.join(',\n')}\n]}\n` : `${lines.join('\n')}\n`);
}
