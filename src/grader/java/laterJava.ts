import { say, type Message } from '../../messages/message';
import type { Program } from './jvm/studentJvm';
import type { JavaType } from './sources/javaType';

/** What students write without knowing that it is recent, as javac's errors or the source show it. */
const SIGNS = [
  {
    since: 25,
    error: /variable IO\b|(unnamed|implicitly declared) classes/,
    source: /^(import module |void main ?\()/m,
  },
  { since: 21, error: /method ((get|add|remove)(First|Last)|reversed|clamp)\(|patterns.* preview/ },
];

/** A note, if the work may fail to compile only because the grader's JDK is older than the student's. */
export function laterJavaNotes(
  types: readonly JavaType[],
  programs: readonly Program[],
  javaVersion: number,
): Message[] {
  const errors = programs.flatMap((program) => program.errors);
  const unparsed = types.filter(({ unit }) => unit.hasSyntaxErrors).map(({ unit }) => unit.source);
  for (const { since, error, source } of SIGNS.filter((sign) => sign.since > javaVersion)) {
    const { file } =
      errors.find(({ message }) => error.test(message)) ?? unparsed.find(({ text }) => source?.test(text)) ?? {};
    if (file === undefined) continue;
    return [say('java.laterVersion', { file, needed: since, found: javaVersion })];
  }
  return [];
}
