import { readFileSync, statSync } from 'node:fs';
import { printable } from '../output/formats/text';
import { codePageRemark, TextReader } from '../support/text';
import { syntaxProblem, type FileProblem } from '../traces/files/positions';
import { BUILT_IN_STRATEGIES } from '../strategy/pig/limits';
import type { Strategy } from '../contract/pigAnalysis';
import { strategyProblem } from '../strategy/pig/validation';
import { messageOf, UserError } from '../support/userError';
import { filesOf, findStudents, STANDARD_INPUT } from './checkStudents';
import { requireSafeOutput } from './outputFile';

export type NamedStrategy = Strategy & { name: string };

/** Room for `thresholds` with a number on each line, in UTF-16. */
const MAX_MEGABYTES = 4;
const EXTENSION = /\.json(\.txt)?$/i;
const TABLE_TEXT = /("table"\s*:\s*")([^"]*)/;

interface Outputs {
  readonly output?: string;
  readonly matrix?: string;
}

export function readStrategy(given: string, outputs: Outputs): NamedStrategy {
  if (!wordStrategy(given) && statSync(given, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(`${given} is a folder. Name one strategy file, or use "referee pig tournament".`);
  }
  return readStrategies([given], outputs)[0] as NamedStrategy;
}

/**
 * The strategies in the given files and folders, then those given as words. Names every bad file at once.
 * Refuses outputs that would overwrite one of them.
 */
export function readStrategies(given: readonly string[], { output, matrix }: Outputs): NamedStrategy[] {
  const paths = given.filter((each) => !wordStrategy(each));
  const found = paths.length > 0 ? findStudents(paths, 'files', output) : [];
  for (const file of [output, matrix]) requireSafeOutput(file, filesOf(found));
  const faults: string[] = [];
  const reader = new TextReader();
  const entries = found.flatMap(({ name, files: [file = ''] }) => {
    const read = readFile(file, reader);
    if (!('cause' in read)) return [{ strategy: read, fileName: name.replace(EXTENSION, '') }];
    const place = [file === STANDARD_INPUT ? name : file, read.line].filter(Boolean).join(':');
    faults.push(`${place}: ${read.cause}`);
    return [];
  });
  if (faults.length > 0) throw new UserError(faults.join('\n'));
  for (const remark of codePageRemark(reader.uses)) console.error(`Warning: ${printable(remark)}`);

  const words = [...new Set(given)].flatMap((word) => wordStrategy(word) ?? []);
  const names = [
    ...entries.map(({ strategy, fileName }) => strategy.name ?? fileName),
    ...words.map(({ name }) => name),
  ];
  const named = entries.map(({ strategy, fileName }) => {
    const { name = fileName } = strategy;
    // Students who all keep the name of an example must still be told apart.
    const isShared = name !== fileName && names.indexOf(name) !== names.lastIndexOf(name);
    return { ...strategy, name: isShared ? `${name} (${fileName})` : name };
  });
  return [...named, ...words];
}

/** A file with such a name is reached as ./optimal. */
function wordStrategy(word: string): NamedStrategy | undefined {
  const builtIn = BUILT_IN_STRATEGIES.find((known) => known === word);
  if (builtIn) return { name: word, builtIn };
  const pot = /^holdAt(\d{1,3})$/.exec(word)?.[1];
  return pot === undefined ? undefined : { name: word, holdAt: Number(pot) };
}

function readFile(file: string, reader: TextReader): Strategy | FileProblem {
  let bytes: Uint8Array;
  try {
    if (file !== STANDARD_INPUT && statSync(file).size > MAX_MEGABYTES * 2 ** 20) {
      return { cause: `It is larger than ${MAX_MEGABYTES} MB, which no strategy is.` };
    }
    bytes = readFileSync(file === STANDARD_INPUT ? 0 : file);
  } catch (error) {
    return { cause: `It cannot be read (${messageOf(error)}).` };
  }
  return parseStrategy(reader.text(bytes, file));
}

function parseStrategy(text: string): Strategy | FileProblem {
  if (text.trim() === '') return { cause: 'It is empty.' };
  let value: unknown;
  try {
    value = JSON.parse(unwrapTable(text));
  } catch {
    return syntaxProblem(unwrapTable(text));
  }
  const problem = strategyProblem(value, '');
  return problem ? { cause: problem.message } : (value as Strategy);
}

/** Many base64 encoders break lines, which JSON forbids inside text. The breaks move in front, so lines keep their numbers. */
function unwrapTable(text: string): string {
  return text.replace(TABLE_TEXT, (_match, opening: string, base64: string) => {
    return base64.replace(/[^\n]/g, '') + opening + base64.replace(/[\n\t]/g, '');
  });
}
