import type { Command } from 'commander';
import { wholeNumber } from './wholeNumber';

export function addReviewCommand(program: Command): void {
  program
    .command('review')
    .description('open the marking page on an output folder of "referee grade", for this machine only')
    .argument('<folder>', 'the folder that --out named')
    .option('--port <number>', 'the port (default: any free one)', wholeNumber(0, 65_535))
    .action(async (folder: string, { port = 0 }: { port?: number }) => {
      const { runReview } = await import('./reviewRun');
      await runReview(folder, port);
    });
}
