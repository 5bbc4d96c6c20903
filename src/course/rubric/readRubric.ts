import type { LabName } from '../../grader/settings';
import { decodeText, TextReader } from '../../support/text';
import { languageOfFiles } from '../codePages';
import { readUsersFile } from '../files';
import { parseRubric } from './parseRubric';
import type { Rubric } from './rubric';

/** A rubric gives its own code page with `lab` and `language`, which read alike in all. The reader is for that one. */
export function readRubric(file: string, lab?: LabName): { rubric: Rubric; text: string; reader: TextReader } {
  const bytes = readUsersFile(file);
  const reader = new TextReader(languageOfFiles(parseRubric(decodeText(bytes), file, lab)));
  const text = reader.text(bytes, file);
  return { rubric: parseRubric(text, file, lab), text, reader };
}
