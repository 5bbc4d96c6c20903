import { requirementsNamed, say, sequence, type Message } from '../messages/message';
import { word, type Wording } from '../messages/wording';
import type { ReportResult } from '../output/formats/report';
import { clipped } from '../support/words';
import type { GradedHandIn, RequirementVerdict } from './gradeHandIn';
import type { CompileError } from './java/jvm/compiler';
import { requirementsOf } from './labs/labs';

const SHOWN_ERRORS = 3;

export interface WordedHandIn {
  readonly results: ReportResult[];
  readonly notes: string[];
  readonly doubts: string[];
}

/** The grader's answer in sentences. */
export function worded({ lab, verdicts, notes, doubts }: GradedHandIn, wording: Wording = {}): WordedHandIn {
  const sentences = (messages: readonly Message[]): string[] =>
    [...new Set(messages.map((message) => word(message, wording)))].filter(Boolean);
  const extras = lab ? requirementsOf(lab).filter(({ optional }) => optional) : [];
  const results = resultsOf(verdicts, wording).map((result) =>
    extras.some(({ name }) => name === result.name) ? { ...result, optional: true } : result,
  );
  return { results, notes: sentences(notes), doubts: sentences(doubts) };
}

/** The verdicts as lines of a report, in which each of the compiler's errors is printed once. */
function resultsOf(verdicts: readonly RequirementVerdict[], wording: Wording): ReportResult[] {
  const firstUnder = new Map<string, string>();
  return verdicts.map((verdict) => {
    const name = verdict.requirement;
    const errors = [...new Set(verdict.compileErrors?.map(describe))];
    const earlier = errors.map((error) => firstUnder.get(error)).find((requirement) => requirement !== undefined);
    const fresh = errors.filter((error) => !firstUnder.has(error));
    for (const error of fresh) firstUnder.set(error, name);
    const seeEarlier = !!earlier && say('java.seeEarlier', { requirement: requirementsNamed(earlier) });
    const heading = sequence(verdict.message, missingSymbolIn(fresh), seeEarlier);
    const more = fresh.length > SHOWN_ERRORS ? [say('java.moreErrors', { count: fresh.length - SHOWN_ERRORS })] : [];
    const lines = [word(heading, wording), ...fresh.slice(0, SHOWN_ERRORS), ...more.map((each) => word(each, wording))];
    const details = detailsOf({ causedBy: earlier, ...verdict }, wording);
    return { name, verdict: verdict.status, message: lines.join('\n'), ...details };
  });
}

function detailsOf(verdict: RequirementVerdict, wording: Wording): Partial<ReportResult> {
  const { notes = {}, place, difference, transcript, missing, causedBy, graderFault } = verdict;
  const noteCodes = Object.keys(notes).filter((code) => notes[code]);
  return {
    ...difference,
    ...place,
    ...(missing && { missing }),
    ...(causedBy && { causedBy }),
    ...(graderFault && { graderFault }),
    ...(transcript && {
      transcript: transcript.map(({ kind, text }) => ({
        kind,
        text: typeof text === 'string' ? text : word(text, wording),
      })),
    }),
    ...(noteCodes.length > 0 && { note: word(sequence(...Object.values(notes)), wording) || undefined, noteCodes }),
  };
}

function missingSymbolIn([error = '']: readonly string[]): Message | false {
  const [, kind, symbol] = /cannot find symbol\s+symbol:\s+(class|method|variable) (.+)/.exec(error) ?? [];
  return !!kind && !!symbol && say('java.missingSymbol', { kind, symbol });
}

function describe({ file, line = 0, message }: CompileError): string {
  return `${file === undefined ? '' : `${file}:${line}: `}error: ${clipped(message, 500)}`;
}
