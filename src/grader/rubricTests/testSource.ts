import { tokenLines } from '../../support/javaTokens';
import type { CompileError, Compiler } from '../java/jvm/compiler';
import type { CompilerInput } from '../java/sources/compilation';
import type { JavaType } from '../java/sources/javaType';

export const TEST_CLASS = 'TeachersTest';
export const TEST_FILE = `${TEST_CLASS}.java`;

/** A name that begins with a capital, and is no member of something before it. */
const CLASS_NAME = /(?<![.\p{L}\p{N}_$])\p{Lu}[\p{L}\p{N}_$]*/gu;
/** What javac says of a class that is not there, as in `new Player()`, `Player.count` and `Turtle.Color color`. */
const ABSENT_CLASS =
  /^cannot find symbol\s+symbol:\s+(?:class|variable) (\p{Lu}\S*)(?:\s+location: class \S*TeachersTest)?$|^package (\p{Lu}\S*) does not exist$/u;
/** Whatever the classes are, but javac looks for these only once it has found them all. */
const FAULTY_FLOW = /^(missing return statement|unreachable statement|variable \S+ might not have been initialized)/;

/** In the order of their first use. */
export function classNamesIn(body: string): string[] {
  const code = tokenLines(body).flatMap((tokens) => tokens.filter(({ kind }) => kind === 'plain'));
  return [...new Set(code.flatMap(({ text }) => text.match(CLASS_NAME) ?? []))];
}

/** The test as a class of this package, in which each name stands for the given type. Its lines keep their numbers. */
export function testSource(body: string, types: ReadonlyMap<string, JavaType>, packageName: string): CompilerInput {
  const prefix = packageName === '' ? '' : `${packageName}.`;
  // An import could not name a nested class of the default package, nor a class that the student calls otherwise.
  const spell = (name: string): string => {
    const type = types.get(name);
    return (
      type?.binaryName.slice(type.unit.packageName === packageName ? prefix.length : 0).replaceAll('$', '.') ?? name
    );
  };
  const lines = tokenLines(body).map((tokens) =>
    tokens.map(({ kind, text }) => (kind === 'plain' ? text.replace(CLASS_NAME, spell) : text)).join(''),
  );
  const header = `${prefix && `package ${packageName};`} import java.util.*;`;
  const text = `${header} class ${TEST_CLASS} { static java.lang.Object run() throws Throwable { ${lines.join('\n')}\n} }`;
  return { className: prefix + TEST_CLASS, file: TEST_FILE, text };
}

export function absentClassIn({ message }: CompileError): string | undefined {
  return ABSENT_CLASS.exec(message)?.slice(1).find(Boolean);
}

export function isFaultyFlow({ message }: CompileError): boolean {
  return FAULTY_FLOW.test(message);
}

/** Why no student could pass the test, as far as that shows without their classes. */
export async function faultInTest(body: string, compiler: Compiler): Promise<string | undefined> {
  const { errors } = await compiler.compile([testSource(body, new Map(), '')], 1);
  const error = errors.find((each) => absentClassIn(each) === undefined);
  if (error) {
    const line = body.split('\n')[(error.line ?? 0) - 1];
    return `is not Java: ${error.message.replace(/\s+/g, ' ')}${line ? `, in: ${line.trim()}` : ', at its end'}`;
  }
  if (errors.length === 0) return "uses none of the student's classes";
  const returns = tokenLines(body).some((tokens) =>
    tokens.some(({ kind, text }) => kind === 'keyword' && text === 'return'),
  );
  return returns ? undefined : 'returns nothing. End it with a statement such as "return p.getScore();"';
}
