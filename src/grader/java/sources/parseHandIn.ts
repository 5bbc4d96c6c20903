import { say, type Message } from '../../../messages/message';
import { itemAt } from '../../../rules/lists';
import { isClutter } from '../../../support/clutter';
import { decodeText } from '../../../support/text';
import type { Compiler } from '../jvm/compiler';
import { isArchive, isSourceFile } from './fileNames';
import { MAX_SOURCE_BYTES, MAX_SOURCE_FILES, MAX_TOTAL_SOURCE_BYTES, type HandInFile } from './handInFile';
import type { JavaType, SourceFile } from './javaType';
import { typesIn } from './outline';

export interface HandIn {
  readonly types: readonly JavaType[];
  readonly javaFileCount: number;
  /** Why none of it was read. */
  readonly refusal?: Message;
  /** Those of the notes that are about Java which was not read. */
  readonly doubts?: readonly Message[];
  /** What was passed over, and why. */
  readonly notes: readonly Message[];
}

/** The same files give the same hand-in, in whatever order they come. */
export async function parseHandIn(files: readonly HandInFile[], compiler: Compiler): Promise<HandIn> {
  const own = files.filter(({ path }) => !path.split('/').some(isClutter));
  own.sort((a, b) => (a.path < b.path ? -1 : 1));
  const javaFiles = own.filter(({ path }) => isSourceFile(path));
  if (javaFiles.length === 0) {
    const archives = own.filter(({ path }) => isArchive(path));
    return {
      types: [],
      javaFileCount: 0,
      notes: archives.map(({ path }) => say('unread.file', { path, reason: say('unread.packed') })),
    };
  }

  const size = javaFiles.reduce((sum, { bytes }) => sum + Math.min(bytes.length, MAX_SOURCE_BYTES), 0);
  if (javaFiles.length > MAX_SOURCE_FILES || size > MAX_TOTAL_SOURCE_BYTES) {
    const refusal = say('handIn.tooLarge');
    return { types: [], javaFileCount: javaFiles.length, refusal, notes: [] };
  }

  const notes: Message[] = [];
  const sources: SourceFile[] = [];
  for (const { path, bytes, modified } of javaFiles) {
    if (bytes.length > MAX_SOURCE_BYTES) notes.push(say('unread.file', { path, reason: say('unread.largeSource') }));
    else sources.push({ file: path, text: decodeText(bytes), modified });
  }
  const doubts = [...notes];
  const outlines = await compiler.parse(sources);
  const types = sources.flatMap((source, index) => {
    const declared = typesIn(source, itemAt(outlines, index));
    if (declared.length === 0 && !source.file.endsWith('-info.java'))
      notes.push(say('handIn.noClass', { file: source.file }));
    return declared;
  });
  return { types, javaFileCount: javaFiles.length, notes, doubts };
}
