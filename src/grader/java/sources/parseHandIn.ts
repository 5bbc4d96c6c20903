import { say, type Message } from '../../../messages/message';
import { itemAt } from '../../../rules/lists';
import { decodeText } from '../../../support/text';
import type { Compiler } from '../jvm/compiler';
import { isSourceFile } from './fileNames';
import type { HandInFile } from './handInFile';
import type { JavaType } from './javaType';
import { typesIn } from './outline';

const MAX_SOURCE_FILES = 1000;

export interface HandIn {
  readonly types: readonly JavaType[];
  /** Why none of it was read. */
  readonly refusal?: Message;
  /** What was passed over, and why. */
  readonly notes: readonly Message[];
}

/** The same files give the same hand-in, in whatever order they come. Unpacking has limited their size. */
export async function parseHandIn(files: readonly HandInFile[], compiler: Compiler): Promise<HandIn> {
  const javaFiles = files.filter(({ path }) => isSourceFile(path)).sort((a, b) => (a.path < b.path ? -1 : 1));
  if (javaFiles.length > MAX_SOURCE_FILES) return { types: [], refusal: say('handIn.tooLarge'), notes: [] };

  const sources = javaFiles.map(({ path, bytes, modified }) => ({ file: path, text: decodeText(bytes), modified }));
  const outlines = await compiler.parse(sources);
  const notes: Message[] = [];
  const types = sources.flatMap((source, index) => {
    const declared = typesIn(source, itemAt(outlines, index));
    if (declared.length === 0 && !source.file.endsWith('-info.java'))
      notes.push(say('handIn.noClass', { file: source.file }));
    return declared;
  });
  return { types, notes };
}
