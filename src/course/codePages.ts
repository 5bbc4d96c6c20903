import type { HandInFile } from '../grader/grader';
import { isResource } from '../grader/java/sources/fileNames';
import type { LabName } from '../grader/settings';
import type { Language } from '../support/language';
import { codePageRemark, type TextReader } from '../support/text';
import { UserError } from '../support/userError';

const HANDOUT_LANGUAGES: Record<LabName, Language> = { dice: 'sv', turtles: 'pl' };

export const HOW_TO_CHANGE_CODE_PAGE =
  'give a --rubric that has "language: sv" for Swedish or "language: pl" for Polish';

/** Whose code page a course's files are in: the language that it gave, or else that of the lab's handout. */
export function languageOfFiles({ lab, language }: { lab?: LabName; language?: Language } = {}): Language {
  return language ?? (lab ? HANDOUT_LANGUAGES[lab] : 'en');
}

/** A name that is not found may only have been read in the wrong code page, so a refusal says which was taken. */
export function namingCodePage<T>(reader: TextReader, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError)
      error.message = [error.message, ...codePageRemark(reader.uses, HOW_TO_CHANGE_CODE_PAGE)].join('\n');
    throw error;
  }
}

/** The grader gets Unicode. It so needs no language, and a kept verdict is found again only for the same text. */
export function asUtf8(files: readonly HandInFile[], reader: TextReader): HandInFile[] {
  return files.map((file) =>
    isResource(file.path) ? file : { ...file, bytes: Buffer.from(reader.text(file.bytes, file.path)) },
  );
}
