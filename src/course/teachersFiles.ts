import type { LabName } from '../grader/settings';
import type { CsvStyle } from '../support/csv';
import { isSamePlace, statsOf } from '../support/samePlace';
import { TextReader } from '../support/text';
import { UserError } from '../support/userError';
import { languageOfFiles, namingCodePage } from './codePages';
import type { DownloadOptions } from './downloads/download';
import type { SentFile } from './downloads/openGiven';
import { readUsersFile } from './files';
import { readGradebook, type Gradebook } from './gradebook/readGradebook';
import { OutputFolder } from './outputFolder';
import { readRubric } from './rubric/readRubric';
import { defaultRubric, type Rubric } from './rubric/rubric';

export interface MarkingOptions extends DownloadOptions, CsvStyle {
  readonly lab?: LabName;
  readonly rubric?: string;
  /** The lab that the hand-ins turned out to be of, where none was given. It only decides the code page. */
  readonly foundLab?: LabName;
}

export interface TeachersFiles {
  /** The given one, or the default if the lab is known. */
  readonly rubric?: Rubric;
  /** Of the given one. */
  readonly rubricText?: string;
  readonly gradebook?: Gradebook;
  readonly sheet?: SentFile;
  readonly output?: OutputFolder;
  /** For these files and the names in the download. */
  readonly reader: TextReader;
}

/** Finds what is wrong with them before the class is graded, and not minutes later. */
export function readTeachersFiles(paths: readonly string[], options: MarkingOptions): TeachersFiles {
  const { lab, out, assignment } = options;
  const output = out === undefined ? undefined : new OutputFolder(out);
  if (out !== undefined && (statsOf(out)?.isFile() || paths.some((given) => isSamePlace(given, out))))
    throw new UserError(`--out ${out} must be a folder of its own.`);
  for (const input of [...paths, options.gradebook, options.rubric]) if (input) output?.requireNotOwn(input);
  const { rubric, text, reader } =
    options.rubric === undefined
      ? {
          rubric: lab && defaultRubric(lab),
          text: undefined,
          reader: new TextReader(languageOfFiles({ lab: lab ?? options.foundLab })),
        }
      : readRubric(options.rubric, lab);
  return namingCodePage(reader, () => {
    const name = options.gradebook;
    const sheet = name === undefined ? undefined : { name, bytes: readUsersFile(name) };
    const gradebook = sheet && readGradebook(sheet.bytes, sheet.name, reader, assignment);
    gradebook?.cellWriter(rubric?.scale);
    return { rubric, rubricText: text, gradebook, sheet, output, reader };
  });
}
