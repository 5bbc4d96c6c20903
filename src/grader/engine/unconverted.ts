import { verbatim } from '../../messages/message';
import type { ReportResult } from '../../output/formats/report';
import type { CompileError } from '../java/jvm/compiler';
import type { Program } from '../java/jvm/studentJvm';
import type { Verdict } from './verdict';

/** A verdict in sentences, from a judge that does not use the catalogue yet. */
export interface Judgement extends Omit<ReportResult, 'name'> {
  readonly compileErrors?: readonly CompileError[];
  readonly doubt?: string;
  readonly notes?: Notes<string>;
}

export type Notes<Code extends string> = Partial<Record<Code, string | false | undefined>>;

export function noted<J extends Judgement>(judgement: J, notes: Notes<string>): J {
  return { ...judgement, notes };
}

export function notCompiled({ entry, errors }: Program): Judgement {
  const { file = entry.file, line = entry.line } = errors[0] ?? {};
  return { verdict: 'invalid', message: `${entry.simpleName} does not compile.`, file, line, compileErrors: errors };
}

export function verdictOf(judgement: Judgement): Verdict {
  const {
    verdict,
    message,
    notes = {},
    file,
    line,
    transcript,
    compileErrors,
    doubt,
    key,
    expected,
    actual,
  } = judgement;
  return {
    status: verdict,
    message: verbatim(message),
    notes: Object.fromEntries(Object.entries(notes).map(([code, text]) => [code, text ? verbatim(text) : false])),
    place: file === undefined ? undefined : { file, line },
    transcript,
    compileErrors,
    difference: { key, expected, actual },
    doubt: doubt === undefined ? undefined : verbatim(doubt),
  };
}
