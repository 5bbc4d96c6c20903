import { PigWorkers } from '../services/pigWorkers/pigWorkers';
import { MAX_ENTRIES, MIN_ENTRIES } from '../strategy/pig/limits';
import { pairCount } from '../strategy/pig/ranking';
import { replaceFile } from '../support/replaceFile';
import { isSamePlace, statsOf } from '../support/samePlace';
import { messageOf, UserError } from '../support/userError';
import type { EvaluateOptions, TournamentCommandOptions } from './pigOptions';
import { readStrategies, readStrategy } from './pigFiles';
import { formatEvaluation, formatMatrix, formatTournament } from './pigFormats';
import { withProgress } from './progress';

export async function runEvaluate(given: string, options: EvaluateOptions): Promise<void> {
  const strategy = readStrategy(given, options);
  const opponent = readStrategy(options.opponent, options);
  const evaluation = await withWorkers((workers) => workers.evaluate(strategy, opponent));
  write(formatEvaluation(strategy.name, opponent.name, evaluation, options), options.output);
}

export async function runTournament(given: readonly string[], options: TournamentCommandOptions): Promise<void> {
  const { output, matrix } = options;
  if (
    output !== undefined &&
    matrix !== undefined &&
    statsOf(output)?.isFile() !== false &&
    isSamePlace(output, matrix)
  )
    throw new UserError('--output and --matrix name the same file.');
  const entries = readStrategies(given, options);
  if (entries.length < MIN_ENTRIES || entries.length > MAX_ENTRIES) {
    throw new UserError(`A tournament takes ${MIN_ENTRIES} to ${MAX_ENTRIES} strategies, not ${entries.length}.`);
  }
  const result = await withProgress('pairs', pairCount(entries.length), (onProgress) =>
    withWorkers((workers) => workers.tournament(entries, { onProgress })),
  );
  write(formatTournament(result, options), output);
  if (matrix !== undefined) write(formatMatrix(result, options), matrix);
}

async function withWorkers<T>(work: (workers: PigWorkers) => Promise<T>): Promise<T> {
  const workers = new PigWorkers();
  try {
    return await work(workers);
  } finally {
    await workers.close();
  }
}

function write(text: string, file: string | undefined): void {
  try {
    if (file === undefined) process.stdout.write(text);
    else replaceFile(file, text);
  } catch (error) {
    throw new UserError(`Could not write to ${file ?? 'standard output'}: ${messageOf(error)}`);
  }
}
