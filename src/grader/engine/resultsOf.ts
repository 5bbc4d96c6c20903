import type { ReportResult } from '../../output/formats/report';
import { clipped, counted } from '../../support/words';
import type { CompileError } from '../java/jvm/compiler';
import type { Judgement } from './lab';

const SHOWN_ERRORS = 3;

/** The judgements as lines of a report, in which each of the compiler's errors is printed once. */
export function resultsOf(judgements: readonly (Judgement & { name: string })[]): ReportResult[] {
  const firstUnder = new Map<string, string>();
  return judgements.map(({ compileErrors = [], doubt: _, ...result }) => {
    const errors = [...new Set(compileErrors.map(describe))];
    const earlier = errors.map((error) => firstUnder.get(error)).find((name) => name !== undefined);
    const fresh = errors.filter((error) => !firstUnder.has(error));
    for (const error of fresh) firstUnder.set(error, result.name);
    const heading = earlier === undefined ? result.message : `${result.message} See "${earlier}".`;
    const more = fresh.length > SHOWN_ERRORS ? [`… and ${counted(fresh.length - SHOWN_ERRORS, 'more error')}.`] : [];
    return { ...result, message: [heading, ...fresh.slice(0, SHOWN_ERRORS), ...more].join('\n') };
  });
}

function describe({ file, line = 0, message }: CompileError): string {
  return `${file === undefined ? '' : `${file}:${line}: `}error: ${clipped(message, 500)}`;
}
