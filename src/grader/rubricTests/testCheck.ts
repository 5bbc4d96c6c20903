import { say, type Message } from '../../messages/message';
import { itemAt } from '../../rules/lists';
import { clipped, shown } from '../../support/words';
import type { JavaTest } from '../criteria';
import type { Check, CheckContext } from '../engine/check';
import { fail, notCompiled, pass, stopped, undecided, type Verdict } from '../engine/verdict';
import type { CompileError } from '../java/jvm/compiler';
import type { Program } from '../java/jvm/studentJvm';
import { placeOf, type JavaType } from '../java/sources/javaType';
import { isAsExpected, shownExpected, type Returned } from './expected';
import { absentClassIn, classNamesIn, isFaultyFlow, TEST_FILE, testSource } from './testSource';

/** What java/harness/rubric/TestProbe.java saw. */
interface Seen {
  readonly returned?: Returned;
  readonly thrown?: string;
  /** The student's class and line that threw. */
  readonly at?: { readonly type: string; readonly line: number };
}

const ABSENT_MEMBER = /^cannot find symbol\s+symbol:\s+\w+ (.+)\s+location: .*?([^\s.]+)$/;
/** The student has it, but no class beside theirs could get at it. */
const OUT_OF_REACH = /cannot be accessed from outside package|an enclosing instance that contains/;

/** A requirement that the rubric adds with a few lines of Java. */
export function testCheck(test: JavaTest): Check {
  return { requirement: test.requirement, run: (context) => judge(test, context) };
}

async function judge(test: JavaTest, context: CheckContext): Promise<Verdict> {
  const named = typesNamedIn(test.body, context);
  const types = [...named.values()];
  for (const type of types) {
    const program = await context.compile(type);
    if (program.errors.length > 0) return notCompiled(program);
  }
  // Only the default package sees its own classes. Elsewhere, the test joins the first class that it uses.
  const packages = types.map(({ unit }) => unit.packageName);
  const source = testSource(test.body, named, packages.includes('') ? '' : (packages[0] ?? ''));
  const compiled = await context.compileWith(source, types);
  const hint = say('hint.test', { body: test.body });
  if (compiled.errors.length > 0) return misfit(compiled.errors, types, hint);

  const program: Program = { ...compiled, entry: itemAt(types, 0) };
  const outcome = await context.observe<Seen>(program, 'rubric.TestProbe.run', { input: source.className });
  if (outcome.status !== 'completed') return stopped(outcome);
  const { returned = null, thrown, at } = outcome.observations;
  if (thrown !== undefined) {
    const thrower = program.types.find(({ binaryName }) => binaryName === at?.type);
    const place = thrower ? { file: thrower.file, line: at?.line } : placeOf(program.entry);
    return { ...fail(say('test.threw', { exception: clipped(thrown, 300) }), hint), place };
  }
  if (isAsExpected(returned, test.expect)) return pass(say('test.passed'));
  const values = { expected: shownExpected(test.expect, returned), actual: shown(returned) };
  return { ...fail(say('test.otherValue', values), hint), place: placeOf(program.entry) };
}

/** The class that the lab's own checks took goes before its namesakes, and also counts under the handout's name. */
function typesNamedIn(body: string, { roles, types }: CheckContext): Map<string, JavaType> {
  const taken = [...roles.values()];
  const candidates = [...taken, ...types];
  return new Map(
    classNamesIn(body).flatMap((name) => {
      const type =
        candidates.find(({ simpleName }) => simpleName === name) ??
        [...roles].find(([role]) => role.title === name)?.[1];
      return type ? [[name, type] as const] : [];
    }),
  );
}

/** The student's classes compile, and the test does not with them. */
function misfit(errors: readonly CompileError[], types: readonly JavaType[], hint: Message): Verdict {
  const error = itemAt(errors, 0);
  const cause = clipped(error.message.replace(/\s+/g, ' '), 300);
  if (isFaultyFlow(error)) return { ...undecided(say('test.faulty', { cause })), graderFault: true };
  const isHidden = types.some(({ binaryName }) =>
    cause.startsWith(`${binaryName.replaceAll('$', '.')} has private access`),
  );
  if (isHidden || error.file !== TEST_FILE || OUT_OF_REACH.test(cause))
    return undecided(say('test.outOfReach', { cause }));

  const name = absentClassIn(error);
  if (name !== undefined) return fail(say('test.lacksClass', { name }), hint);
  const [, member, owner = ''] = ABSENT_MEMBER.exec(error.message) ?? [];
  const message = member
    ? say('test.lacksMember', { member: member.replaceAll('java.lang.', ''), owner })
    : say('test.misfit', { cause });
  const type = types.find(({ simpleName }) => simpleName === owner) ?? types[0];
  return { ...fail(message, hint), place: type && placeOf(type) };
}
