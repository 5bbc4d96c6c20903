// An exception fails the requirement, unless it may come from something that the grader left out.
import { say, sequence } from '../../../messages/message';
import { stopped, type Verdict } from '../../engine/verdict';
import type { Program, Stopped } from '../../java/jvm/studentJvm';
import { linesOf, type JavaField, type JavaMethod, type JavaType } from '../../java/sources/javaType';

/** What the sandbox withholds. */
const SURROUNDINGS = /^(File\w*|Paths?|\w*Socket\w*|UR[IL]|HttpClient|ProcessBuilder|exec|getenv|console)$/;

interface OwnedField extends JavaField {
  readonly owner: JavaType;
}

interface Frame {
  readonly owner: JavaType;
  readonly line: number;
  readonly method?: JavaMethod;
}

/** `types` are all of the hand-in's, among which its main is. */
export function judgeStop(stop: Stopped, program: Program, types: readonly JavaType[]): Verdict<never> {
  const held = stopped(stop);
  if (!stop.thrown) return held;
  const frames = stop.thrown.stack.flatMap(({ type, line }): Frame[] => {
    const owner = program.types.find(({ binaryName }) => binaryName === type);
    return owner
      ? [{ owner, line, method: owner.methods.find((each) => each.line <= line && line <= each.endLine) }]
      : [];
  });
  if (frames.some(({ owner }) => [...owner.unit.names].some((name) => SURROUNDINGS.test(name)))) return held;

  const nullName = /because "[\w.$]+\.([^."]+)" is null/.exec(stop.thrown.text)?.[1];
  const fields = program.types.flatMap((owner) => owner.fields.map((field) => ({ ...field, owner })));
  const isInConstructor = frames.some(({ method }) => method?.name === '<init>');
  const unset = fields
    .filter(({ name, isStatic, owner }) => isStatic || owner.main || (name === nullName && !isInConstructor))
    .find((field) => isSetUpElsewhere(field, frames, types));
  if (unset) return { ...held, message: sequence(held.message, say('java.needsMain', { variable: unset.name })) };

  const nullField = fields.find(({ name, owner }) => name === nullName && owner === frames[0]?.owner);
  const cause = nullField ?? frames.find(({ owner }) => owner === program.entry) ?? frames[0];
  return { ...held, status: 'fail', place: cause ? { file: cause.owner.file, line: cause.line } : held.place };
}

/** Whether the code that threw uses the variable, and other code that main may run gives it a value. */
function isSetUpElsewhere(field: OwnedField, frames: readonly Frame[], types: readonly JavaType[]): boolean {
  const name = `${field.name.replaceAll('$', '\\$')}(?![\\w$])`;
  const has = (type: JavaType, from: number, to: number, pattern: string): boolean =>
    linesOf(type, from, to).some((text) => new RegExp(pattern).test(text));
  const isCalled = (method: JavaMethod, type: JavaType): boolean =>
    method.name === '<init>'
      ? !!type.main
      : method === type.main || types.some(({ unit }) => unit.names.has(method.name));
  const setsIt = (type: JavaType): boolean => {
    // After a type, or alone in another class, the name is another variable's.
    const before = type.unit === field.owner.unit ? '(^|[.;{})]|else)\\s*' : '\\.';
    return type.methods
      .filter((method) => isCalled(method, type) && !frames.some((frame) => frame.method === method))
      .some(({ line, endLine }) => has(type, line, endLine, `${before}${name}\\s*((\\[.*\\]\\s*)?=[^=]|\\.(add|put))`));
  };
  const usesIt = ({ owner, line, method }: Frame): boolean =>
    has(owner, method?.line ?? line, line, `(?<![\\w$])${name}`);
  return frames.some(usesIt) && types.some(setsIt);
}
