import type { Evaluation, TournamentResult } from '../contract/pigAnalysis';
import { BYTE_ORDER_MARK, csvRows, type CsvCell, type CsvStyle } from '../support/csv';
import type { PigOutputOptions } from './pigOptions';

export function formatEvaluation(
  name: string,
  opponent: string,
  evaluation: Evaluation,
  options: PigOutputOptions,
): string {
  const { winProbability, whenFirst, whenSecond, costliestMistakes } = evaluation;
  if (options.format === 'json') return json(evaluation);
  if (options.format === 'csv') {
    return csv(options, [
      ['name', 'opponent', 'winProbability', 'whenFirst', 'whenSecond'],
      [name, opponent, winProbability, whenFirst, whenSecond],
    ]);
  }
  const chances =
    `${name} beats ${opponent} in ${percent(winProbability)} of games: ` +
    `${percent(whenFirst)} moving first, ${percent(whenSecond)} moving second.\n\n`;
  if (costliestMistakes.length === 0) return `${chances}It makes no mistakes against optimal play.\n`;
  const mistakes = costliestMistakes.map(({ score, opponentScore, pot, loss, timesPerGame, cost, ...decision }) => [
    ...[score, opponentScore, pot].map(String),
    percent(loss),
    timesPerGame.toFixed(4),
    percent(cost),
    `${decision.action}s, should ${decision.bestAction}`,
  ]);
  const headings = ['Score', 'Opponent', 'Pot', 'Loss', 'Times a game', 'Cost', 'Mistake'];
  return `${chances}Its costliest mistakes against optimal play:\n${table([headings, ...mistakes])}`;
}

export function formatTournament(result: TournamentResult, options: PigOutputOptions): string {
  if (options.format === 'json') return json(result);
  if (options.format === 'csv') {
    const columns = ['rank', 'name', 'wins', 'meanWinProbability'] as const;
    return csv(options, [columns, ...result.ranking.map((entry) => columns.map((column) => entry[column]))]);
  }
  const rows = result.ranking.map(({ rank, wins, meanWinProbability, name }) => [
    String(rank),
    String(wins),
    percent(meanWinProbability),
    name,
  ]);
  return table([['Rank', 'Wins', 'Mean', 'Name'], ...rows]);
}

/** Rows and columns in the order of the ranking; a cell is the chance that its row beats its column. */
export function formatMatrix({ ranking, matrix }: TournamentResult, options: CsvStyle): string {
  const rows = ranking.map((row) => [
    row.name,
    ...ranking.map((column) => matrix[row.entryIndex]?.[column.entryIndex]),
  ]);
  return csv(options, [['name', ...ranking.map(({ name }) => name)], ...rows]);
}

function json(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

function csv(style: CsvStyle, rows: readonly (readonly CsvCell[])[]): string {
  return (
    BYTE_ORDER_MARK +
    csvRows(
      rows.map((row) => row.map(rounded)),
      style,
    )
  );
}

/** Digits past the ninth are noise. */
function rounded(cell: CsvCell): CsvCell {
  return typeof cell === 'number' ? Number(cell.toFixed(9)) : cell;
}

function percent(probability: number): string {
  return `${(100 * probability).toFixed(4)}%`;
}

/** Numbers to the right. Free text comes last, where letters of any width cannot break the columns. */
function table(rows: readonly (readonly string[])[]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const aligned = (row: readonly string[]): string[] =>
    row.map((cell, column) => (column === row.length - 1 ? cell : cell.padStart(widthOf(column))));
  return rows.map((row) => `${aligned(row).join('  ')}\n`).join('');
}
