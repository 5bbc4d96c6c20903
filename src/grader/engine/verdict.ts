import type { TranscriptLine } from '../../contract/verdicts';
import { say, sequence, type Message } from '../../messages/message';
import type { CompileError } from '../java/jvm/compiler';
import type { Program, Stopped } from '../java/jvm/studentJvm';

/** Remarks that cost nothing unless a rubric says so, by their code. One that does not apply may be `false`. */
export type Notes<Code extends string = string> = Partial<Record<Code, Message | false>>;

export interface Place {
  readonly file: string;
  readonly line?: number;
}

/** What a check concludes. `Learned` is what else it found out, for the checks that need it. */
export interface Verdict<Learned = unknown> {
  /** `invalid` means that the check could not decide, and `not-checked` that there was nothing to check. */
  readonly status: 'pass' | 'fail' | 'invalid' | 'not-checked';
  readonly message: Message;
  readonly notes?: Notes;
  readonly place?: Place;
  /** What a student can repeat to see the fault. A string is the program's own text, or what was typed. */
  readonly transcript?: readonly { readonly kind: TranscriptLine['kind']; readonly text: string | Message }[];
  readonly compileErrors?: readonly CompileError[];
  /** The first difference from the rulebook, for scripts to read. */
  readonly difference?: { key?: string; expected?: unknown; actual?: unknown; step?: number; scenario?: string };
  /** Why a person should see this verdict before the mark is given, whatever the rubric says. */
  readonly doubt?: Message;
  /** The requirement under which the cause is told, if it is another. */
  readonly causedBy?: string;
  /** The check itself broke. No rubric lets that cost a point. */
  readonly graderFault?: boolean;
  /** Nothing was handed in. */
  readonly missing?: boolean;
  readonly learned?: Learned;
}

export function pass(message: Message, notes?: Notes): Verdict<never> {
  return { status: 'pass', message, notes };
}

export function fail(...sentences: (Message | false | undefined)[]): Verdict<never> {
  return { status: 'fail', message: sequence(...sentences) };
}

export function undecided(...sentences: (Message | false | undefined)[]): Verdict<never> {
  return { status: 'invalid', message: sequence(...sentences) };
}

export function notChecked(message: Message): Verdict<never> {
  return { status: 'not-checked', message };
}

export function withNotes<V extends Verdict>(verdict: V, notes: Notes): V {
  return { ...verdict, notes: { ...verdict.notes, ...notes } };
}

export function isProblem({ status }: Verdict): boolean {
  return status === 'fail' || status === 'invalid';
}

/** Names the class that has the first error, which may be one that the entry uses. */
export function notCompiled({ entry, types, errors }: Program): Verdict<never> {
  const { file = entry.file, line = entry.line } = errors[0] ?? {};
  const broken = file === entry.file ? entry : types.find((type) => type.file === file);
  const message = say('java.doesNotCompile', { name: (broken ?? entry).simpleName });
  return { ...undecided(message), place: { file, line }, compileErrors: errors };
}

/** For a probe that did not come to its end. */
export function stopped({ message, file, line }: Stopped): Verdict<never> {
  return { ...undecided(message), place: file === undefined ? undefined : { file, line } };
}
