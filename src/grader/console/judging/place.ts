// The line that a student should look at. It is a guess from the source, on which no verdict depends.
import type { Place } from '../../engine/verdict';
import { methodNamed, placeOf, type JavaType, type Loop } from '../../java/sources/javaType';
import type { Frame, Play, Site } from '../driver/play';
import type { Evidence, Suspect } from './gameVerdict';

/** A small number is on many lines that have nothing to do with a game's settings. */
const COMMON_NUMBER = 6;
const SETS_OR_COMPARES = /^([<>=!]?=|[<>]|addDi\w*|)$/;
const HELPER_LINES = 3;

interface Line {
  readonly type: JavaType;
  readonly line: number;
}

/** A crash is where it happened. Any other fault is in the game's own code, not in the pieces that it calls. */
export function placeIn(evidence: Evidence, isPiece: (type: JavaType) => boolean): Place | undefined {
  const { play, until, at, suspects = [] } = evidence;
  const { types } = play.program;
  const own = types.filter((type) => type.main ?? !isPiece(type));
  const site = [at ?? play.until(until).steps.findLast((step) => step.type !== 'end')?.site ?? []].flat();
  const calls = ownCalls(site, play, own);
  const found = [...suspects.flatMap((each) => linesFor(each, calls, play, own)), ...calls, ...linesAt(site, types)][0];
  return found && { file: found.type.file, line: found.line };
}

function linesFor(suspect: Suspect, calls: readonly Line[], play: Play, own: readonly JavaType[]): Line[] {
  if (suspect instanceof RegExp) {
    const rest = calls.flatMap((call) => matching(suspect, call, methodAround(call)?.endLine));
    const anywhere = own.flatMap((type) =>
      type.methods.flatMap(({ line, endLine }) => matching(suspect, { type, line: line + 1 }, endLine)),
    );
    return [...rest, ...anywhere];
  }
  if ('method' in suspect) {
    const owners = own.filter((type) => methodNamed(type, suspect.method));
    return owners.map((type) => ({ type, line: placeOf(type, suspect.method).line }));
  }
  if ('constant' in suspect) return constantLines(suspect.constant, own);
  if ('loopOver' in suspect) return loopsOver(ownCalls(suspect.loopOver, play, own)[0], own).slice(-1);
  return loopsOfRolls(play, own).slice(suspect.loopDepth, suspect.loopDepth + 1);
}

/** Without a helper that only reads the input. */
function ownCalls(site: Site, { questions }: Play, own: readonly JavaType[]): Line[] {
  const isHelper = (frame: Frame, depth: number): boolean => {
    const [method] = linesAt([frame], own).map(methodAround);
    const others = questions.flatMap((other) => (other.site === site ? [] : (other.site[depth] ?? [])));
    const isShared = others.some(({ type, line }) => type === frame.type && line === frame.line);
    return isShared || (method !== undefined && method.endLine - method.line <= HELPER_LINES);
  };
  const isQuestion = questions.some((question) => question.site[0] === site[0]);
  const first = isQuestion ? site.findIndex((frame, depth) => !isHelper(frame, depth)) : 0;
  return linesAt(site.slice(Math.max(0, first)), own);
}

function linesAt(site: Site, types: readonly JavaType[]): Line[] {
  return site.flatMap((frame) =>
    types.filter(({ binaryName }) => binaryName === frame.type).map((type) => ({ type, line: frame.line })),
  );
}

function methodAround({ type, line }: Line): JavaType['methods'][number] | undefined {
  return type.methods.find((method) => method.line <= line && line <= method.endLine);
}

function constantLines(constant: number, own: readonly JavaType[]): Line[] {
  const lines = own.flatMap((type) =>
    type.literals
      .filter(
        ({ kind, value, usedIn }) => kind === 'int' && Number(value) === constant && SETS_OR_COMPARES.test(usedIn),
      )
      .map(({ line }) => ({ type, line })),
  );
  return constant > COMMON_NUMBER || (constant > 1 && lines.length === 1) ? lines : [];
}

/** In the order of the source, so a loop that checks the answer comes before the one that uses it. */
function loopsOver(asking: Line | undefined, own: readonly JavaType[]): Line[] {
  const variable = asking && /([\p{L}\w]+)\s*=(?!=)/u.exec(codeOf(asking.type)[asking.line - 1] ?? '')?.[1];
  if (!variable) return [];
  const bound = new RegExp(`(?<![\\p{L}\\w])${variable}(?![\\p{L}\\w])`, 'u');
  return own.flatMap((type) => type.loops.flatMap(({ line }) => matching(bound, { type, line })));
}

function loopsOfRolls({ rolls, questions }: Play, own: readonly JavaType[]): Line[] {
  const around = ({ type, line }: Line): Loop[] => type.loops.filter(({ from, to }) => from <= line && line <= to);
  const replays = linesAt(questions[0]?.site ?? [], own).flatMap(around);
  return linesAt(rolls[0]?.site.toReversed() ?? [], own).flatMap((call) =>
    around(call).flatMap((loop) => (replays.includes(loop) ? [] : { type: call.type, line: loop.line })),
  );
}

function matching(pattern: RegExp, { type, line }: Line, last = line): Line[] {
  const texts = codeOf(type).slice(line - 1, last);
  return texts.flatMap((text, index) => (pattern.test(text) ? { type, line: line + index } : []));
}

/** The lines of the type's file, without their texts and comments. */
function codeOf({ unit }: JavaType): string[] {
  const blanked = unit.source.text.replace(/"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[^]*?(?:\*\/|$)/g, (part) =>
    part.replace(/./g, ''),
  );
  return blanked.split(/\r\n?|\n/);
}
