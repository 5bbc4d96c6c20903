import { readUsersFile } from '../course/files';
import { parseRubric } from '../course/rubric/parseRubric';
import type { HandInSettings } from '../services/handIns/intake';
import { decodeText } from '../support/text';
import { gradeSettingsOf } from './gradeSettings';
import type { GradingOptions } from './gradingOptions';

export interface HandInOptions extends GradingOptions {
  readonly handIns?: true;
  readonly courseKey?: string;
  readonly rubric?: string;
  readonly keepSource?: boolean;
}

export function handInSettingsOf(options: HandInOptions): HandInSettings {
  const { lab, rubric: file, courseKey, keepSource = false } = options;
  const rubric = file === undefined ? undefined : parseRubric(decodeText(readUsersFile(file)), file, lab);
  return { grading: gradeSettingsOf(options), lab: rubric?.lab ?? lab, rubric, courseKey, keepSource };
}
