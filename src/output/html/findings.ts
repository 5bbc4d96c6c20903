import type { MarkedResult } from '../../course/markedClass';

/** Results with one and the same cause, such as a file that does not compile. */
export type Finding = readonly [MarkedResult, ...MarkedResult[]];

/** What there is to say about a hand-in: what costs the mark first, and each cause once. */
export function findingsOf(results: readonly MarkedResult[]): Finding[] {
  const byCause = new Map<string, Finding>();
  const worthReading = results.filter(isWorthReading).sort((a, b) => weightOf(b) - weightOf(a));
  for (const result of worthReading) {
    const told = worthReading.find((other) => tells(other, result)) ?? result;
    const { outcome, verdict, message, note, file, line, transcript, deductions, override } = told;
    const cause = JSON.stringify([outcome, verdict, message, note, file, line, transcript, deductions, override]);
    const finding = byCause.get(cause) ?? [told];
    byCause.set(cause, finding.includes(result) ? finding : [...finding, result]);
  }
  return [...byCause.values()];
}

function tells(cause: MarkedResult, result: MarkedResult): boolean {
  return cause.name === result.causedBy && cause.outcome === result.outcome && !cause.override && !result.override;
}

function isWrong({ outcome }: MarkedResult): boolean {
  return outcome === 'fail' || outcome === 'invalid';
}

function isWorthReading(result: MarkedResult): boolean {
  return result.override !== undefined || (result.counts !== 'waived' && (isWrong(result) || hasRemark(result)));
}

function weightOf(result: MarkedResult): number {
  return isWrong(result) ? (result.counts === 'required' ? 2 : 1) : 0;
}

export function hasRemark({ note, deductions }: Partial<MarkedResult>): boolean {
  return note !== undefined || Boolean(deductions?.length);
}
