import type { LabName } from '../../grader/settings';
import { decodeText, TextReader } from '../../support/text';
import { languageOfFiles } from '../codePages';
import { readUsersFile } from '../files';
import { parseRubric } from './parseRubric';
import type { Rubric } from './rubric';

/** A rubric gives its own code page with `lab` and `language`, which read alike in all. The reader is for that one. */
export function readRubric(file: string, lab?: LabName): { rubric: Rubric; reader: TextReader } {
  const bytes = readUsersFile(file);
  const reader = new TextReader(languageOfFiles(parseRubric(decodeText(bytes), file, lab)));
  return { rubric: parseRubric(reader.text(bytes, file), file, lab), reader };
}
