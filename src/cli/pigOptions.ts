import type { CsvStyle } from '../support/csv';

export const PIG_FORMATS = ['text', 'json', 'csv'] as const;

export interface PigOutputOptions extends CsvStyle {
  readonly format: (typeof PIG_FORMATS)[number];
  readonly output?: string;
}

export interface EvaluateOptions extends PigOutputOptions {
  readonly opponent: string;
}

export interface TournamentCommandOptions extends PigOutputOptions {
  readonly matrix?: string;
}
